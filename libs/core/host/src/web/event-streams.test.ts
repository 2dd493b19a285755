import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { expect, it, onTestFinished, vi } from 'vitest';
import { EventStreams, sendHeartbeats } from './event-streams.ts';

it('queues little for a reader that has stopped, and brings it up to date when it reads on', async () => {
  let view = {};
  const streams = new EventStreams(() => view);
  const page = new PassThrough({ encoding: 'utf8' });
  streams.add(page, false);
  for (let update = 1; update <= 5_000; update++) {
    view = { update, padding: 'x'.repeat(10_000) };
    streams.send({ view });
  }
  expect(page.writableLength).toBeLessThan(300_000);

  let received = '';
  page.on('data', (chunk) => (received += chunk));
  await expect.poll(() => received).toContain('"update":5000');
});

it('sends a heartbeat every ten seconds, and keeps no timer for a stream that has closed', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const page = new PassThrough({ encoding: 'utf8' });
  sendHeartbeats(page);
  await vi.advanceTimersByTimeAsync(29_000);
  expect(page.read()).toBe('{"view":{}}\n'.repeat(2));

  await once(page.destroy(), 'close');
  expect(vi.getTimerCount()).toBe(0);
});
