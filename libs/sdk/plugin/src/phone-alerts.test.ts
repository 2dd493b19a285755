import { expect, it } from 'vitest';
import { register } from '../bundled/openpets.phone-alerts/index.js';
import { createTestHarness } from './testing.ts';

const folder = new URL('../bundled/openpets.phone-alerts', import.meta.url);
const address = 'https://ntfy.example.com/topic';
const nowMs = new Date('2030-01-07T09:00').getTime();

async function start({ config, ...options } = {}, reply = {}) {
  const harness = createTestHarness(register, {
    folder,
    nowMs,
    config: { address, ...config },
    ...options,
  });
  harness.net.mock(address, reply);
  await harness.start();
  return harness;
}

const waits = (harness, id, more) =>
  harness.emit('session:changed', { id, state: 'waiting', label: 'merger', since: nowMs, ...more });
const bodies = (harness) => harness.calls.netCalls.map(({ body }) => body);
const status = (harness) => harness.surface().status.text;

it('sends one alert for a wait that lasts, with no name, and not again after a restart', async () => {
  const harness = await start();
  for (const id of ['lasts', 'answered', 'muted']) await waits(harness, id);
  await harness.clock.advance('299s');
  await harness.emit('session:changed', { id: 'answered', state: 'busy' });
  await waits(harness, 'muted', { muted: true });
  expect(bodies(harness)).toEqual([]);
  await harness.clock.advance('2h');
  expect(bodies(harness)).toEqual(['Claude Code has waited 5 min for approval.']);
  harness.expectNoErrors();

  const storage = Object.fromEntries(harness.calls.storage);
  const restarted = await start({ storage, nowMs: nowMs + 600_000 });
  await waits(restarted, 'lasts');
  await waits(restarted, 'new', { need: 'question' });
  await restarted.clock.advance('1h');
  expect(bodies(restarted)).toEqual(['Claude Code has waited 10 min for an answer.']);
});

it('holds an alert back during "do not disturb", and then sends it if the wait has lasted', async () => {
  const harness = await start();
  for (const id of ['lasts', 'answered']) await waits(harness, id, { silenced: true });
  await harness.clock.advance('30m');
  expect(bodies(harness)).toEqual([]);
  await harness.emit('session:changed', { id: 'answered', state: 'busy', silenced: true });
  await waits(harness, 'lasts');
  await harness.clock.advance('1h');
  expect(bodies(harness)).toEqual(['Claude Code has waited 30 min for approval.']);
});

it('gives a webhook the label that a session has when the alert is sent, if that is chosen', async () => {
  const harness = await start({ config: { service: 'webhook', sendLabel: true, token: 'tk' } });
  await waits(harness, 'a', { need: 'approval' });
  await waits(harness, 'b', { label: 'secret-project' });
  await waits(harness, 'b', { label: 'Claude Code · 2', need: 'approval', detail: 'unconfirmed' });
  await harness.clock.advance('5m');

  const { headers, body } = harness.expectNetCall(address);
  const both = { agent: 'Claude Code', state: 'waiting', need: 'approval', minutes: 5 };
  expect(headers).toMatchObject({ authorization: 'Bearer tk', 'content-type': 'application/json' });
  expect(JSON.parse(body)).toEqual({
    text: 'Claude Code · merger has waited 5 min for approval.\nClaude Code · 2 asked for you 5 min ago, and may still be waiting.',
    sessions: [
      { ...both, label: 'merger', confirmed: true },
      { ...both, label: 'Claude Code · 2', confirmed: false },
    ],
  });
});

it('retries with longer pauses, shows the failure, and clears it once an alert gets through', async () => {
  const slowDown = { status: 429, headers: { 'Retry-After': '600' } };
  const replies = [{ error: 'no route' }, { status: 503 }, slowDown, {}];
  const seconds = [];
  const harness = await start(
    {},
    () => (seconds.push((Date.now() - nowMs) / 1000), replies.shift()),
  );
  await waits(harness, 'a');
  await harness.clock.advance('6m');
  expect(status(harness)).toBe('Will try again. The server answered with status 503.');
  expect(harness.surface().bubbles).toEqual([]);
  await harness.clock.advance('1m');
  expect(harness.surface().bubbles).toMatchObject([{ tone: 'error' }]);

  await harness.clock.advance('2h');
  expect(seconds).toEqual([300, 330, 390, 990]);
  expect(harness.surface()).toMatchObject({ bubbles: [], status: { tone: 'info' } });
  harness.expectNoErrors();
});

it('stops retrying once the wait is answered', async () => {
  const harness = await start({}, { hangs: true });
  await waits(harness, 'a');
  await harness.clock.advance('305s');
  await harness.emit('session:changed', { id: 'a', state: 'busy' });
  await harness.clock.advance('2h');
  expect(bodies(harness)).toHaveLength(1);
  expect(status(harness)).toMatch(/^Not sent.*took over 10 s/);
});

it('does not repeat what the server refuses until the settings change', async () => {
  const harness = await start({}, ({ headers }) => ({ status: headers.authorization ? 200 : 403 }));
  await waits(harness, 'a');
  await harness.clock.advance('1h');
  expect(bodies(harness)).toHaveLength(1);
  harness.expectSpoke('did not reach your phone');
  await expect(harness.runCommand('test')).rejects.toThrow('Check the token');

  await harness.setConfig({ token: 'tk' });
  await harness.clock.advance('1s');
  expect(bodies(harness).at(-1)).toBe('Claude Code has waited 60 min for approval.');
});

it('stays within its quotas when many agents wait', async () => {
  const harness = await start();
  for (let id = 0; id < 200; id++) {
    await waits(harness, String(id), { since: harness.clock.now() });
    await harness.clock.advance('1s');
  }
  await harness.clock.advance('10m');
  expect(bodies(harness)).toHaveLength(5);
  expect(bodies(harness)[1]).toMatch(/\nAnd 50 more\.$/);
  harness.expectNoErrors();
});
