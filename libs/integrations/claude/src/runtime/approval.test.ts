import { expect, it } from 'vitest';
import { followApproval } from './approval.ts';

const request = { kind: 'wait', need: 'approval', session: 's', turn: 't', wait: 'w' };

/** Plays `statuses`, one for each poll, to a host that is up from `hostUpAt`. `null` is an exit. */
async function follow(statuses, { hostUpAt = 0, actor = undefined } = {}) {
  let now = 0;
  const status = () => statuses[Math.min(now / 100, statuses.length - 1)];
  const received = [];
  const send = async ({ kind, at }) => now >= hostUpAt && received.push(`${kind} at ${at}`) > 0;
  await followApproval({ ...request, actor }, send, {
    status,
    isRunning: () => status() !== null,
    now: () => now,
    sleep: async (ms) => void (now += ms),
  });
  return received;
}

it('reports an approval at the first poll that shows it', async () => {
  expect(await follow(['busy', 'waiting', 'waiting', 'busy'])).toEqual([
    'wait at 100',
    'resume at 300',
  ]);
});

it('reports a refusal as the end of the turn, unless a subagent asked', async () => {
  expect(await follow(['waiting', 'idle'])).toEqual(['wait at 0', 'interrupted at 100']);
  expect(await follow(['waiting', 'idle'], { actor: 'a' })).toEqual(['wait at 0', 'resume at 100']);
});

it('takes a half-written status file for no answer', async () => {
  expect(await follow(['waiting', undefined, 'waiting', 'busy'])).toEqual([
    'wait at 0',
    'resume at 300',
  ]);
});

it('never ends a wait that the status file did not show', async () => {
  expect(await follow(['busy'])).toEqual([]);
});

it('ends with Claude Code', async () => {
  expect(await follow(['waiting', 'waiting', null])).toEqual(['wait at 0']);
});

it('tells a host that starts while the dialog is open', async () => {
  const statuses = [...Array(30).fill('waiting'), 'busy'];
  expect(await follow(statuses, { hostUpAt: 1500 })).toEqual(['wait at 2000', 'resume at 3000']);
});
