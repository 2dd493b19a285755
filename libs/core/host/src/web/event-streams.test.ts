import { PassThrough } from 'node:stream';
import { expect, it } from 'vitest';
import { EventStreams } from './event-streams.ts';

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
