import { expect, it } from 'vitest';
import { type Report, toEvent } from './events.ts';
import { terminalIds } from './terminal-ids.ts';

const sender = { agent: 'claude', at: 1_000 };

it('lets nothing through but categories, opaque ids and the last folder name', () => {
  const secret = 'cat /work/SECRET.txt';
  const ids = { session: secret, turn: secret, actor: secret, call: secret, tool: secret };
  const report = { kind: 'tool-start', activity: 'working', folder: '/SECRET/shop/', ...ids };
  const event = toEvent({ ...report, command: secret } as Report, sender);
  expect(event).toMatchObject({ kind: 'tool-start', activity: 'working', project: 'shop' });
  expect(JSON.stringify(event)).not.toContain('SECRET');
});

it('gives a call the same id at its start and its end', () => {
  const start = toEvent({ kind: 'tool-start', activity: 'working', session: 's', call: 7 }, sender);
  const end = toEvent({ kind: 'tool-end', session: 's', calls: ['7', '8'] }, sender);
  const { call } = start as { call: string };
  expect(end).toMatchObject({ calls: [call, expect.not.stringMatching(`^${call}$`)] });
});

it.each([undefined, '', {}, null])('drops a report whose session is %j', (session) => {
  expect(toEvent({ kind: 'prompt', session }, sender)).toBeUndefined();
});

it("takes a terminal's ids without its socket's path", () => {
  const env = { TMUX: '/tmp/tmux-1000/work,4242,0', TMUX_PANE: '%3', WINDOWID: '77' };
  expect(terminalIds(env)).toEqual({
    tmux: { pane: '%3', socketName: 'work', serverPid: 4242 },
    windowId: 77,
  });
  expect(terminalIds({ ...env, TMUX_PANE: '%3; exit', WINDOWID: '0' })).toBeUndefined();
});
