import { readdirSync } from 'node:fs';
import { watchSessions } from '@open-pets/dsh/mapping';
import { createHooks } from '@open-pets/opencode-runtime/mapping';
import { watchSession } from '@open-pets/pi/mapping';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Cordis, type Line, Pi, openCodePlayer } from './plugin-players.ts';
import { Replay, recording } from './replay.ts';

const MINUTE = 60_000;
const [THINKING, WORKING, EDITING, TESTING] = ['thinking', 'working', 'editing', 'testing'].map(
  (activity) => `busy:${activity}`,
);
const APPROVAL = 'waiting:approval';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Starts a runtime against the session model, and returns a way to play events into it. */
function start(agent, attach) {
  const replay = new Replay(agent);
  let order = 0;
  const reporter = {
    report: (report) => replay.report(report, Date.now() + ++order / 100),
    flush: async () => undefined,
  };
  const player = attach(reporter);
  const play = (lines: Partial<Line>[]) => {
    let now = 0;
    for (const { ms = now, ...line } of lines) {
      vi.advanceTimersByTime(ms - now);
      now = ms;
      player(line);
      vi.advanceTimersByTime(0);
    }
    return replay.shown;
  };
  return { replay, play };
}

const openCode = () => start('opencode', ({ report }) => openCodePlayer(createHooks(report)));

const pi = (age?: 'new' | 'old') =>
  start('pi', (reporter) => {
    const api = new Pi(age);
    watchSession(api, reporter, () => undefined);
    return api.play;
  });

const dsh = (options = {}) =>
  start('dsh', (reporter) => {
    const context = new Cordis();
    watchSessions(
      context,
      { enableToolEvents: true, enableApprovalEvents: true, ...options },
      reporter,
    );
    return context.play;
  });

function replaysAs(agent: string, begin, expected: Record<string, string[]>) {
  it.each(Object.entries(expected))('replays %s', (name, states) => {
    expect(begin(name).play(recording(`${agent}/${name}`))).toEqual(states);
  });

  it('leaves no recording out', () => {
    const files = readdirSync(new URL(`../../fixtures/${agent}`, import.meta.url));
    expect(files.sort()).toEqual(
      Object.keys(expected)
        .map((name) => `${name}.jsonl`)
        .sort(),
    );
  });
}

describe('OpenCode', () => {
  replaysAs('opencode', openCode, {
    abort: [THINKING, 'idle'],
    'api-error': [THINKING, 'failed'],
    'api-error-headless': ['idle', THINKING, 'failed', 'none'],
    'edit-and-test': [
      'idle',
      THINKING,
      WORKING,
      THINKING,
      EDITING,
      THINKING,
      TESTING,
      THINKING,
      'done',
      'none',
    ],
    exit: [],
    'permission-approved': ['idle', THINKING, WORKING, APPROVAL, WORKING, THINKING, 'done'],
    'permission-headless': ['idle', THINKING, WORKING, APPROVAL, WORKING, THINKING, 'idle', 'none'],
    'permission-rejected': [THINKING, WORKING, APPROVAL, WORKING, THINKING, 'idle'],
    question: [THINKING, WORKING, 'waiting:question', WORKING, THINKING, 'done'],
    'retry-then-abort': [THINKING, 'idle'],
    sigint: ['idle', THINKING],
    'sub-session': [THINKING, WORKING, THINKING, 'done'],
    'tool-error': [THINKING, EDITING, THINKING, 'done'],
  });

  const event = (type: string, sessionID: string, more = {}) => ({
    hook: 'event',
    payload: { type, properties: { sessionID, ...more } },
  });
  const status = (id: string, type: string) => event('session.status', id, { status: { type } });
  const message = (sessionID: string) => ({
    hook: 'chat.message',
    payload: { input: { sessionID } },
  });
  const child = (id: string, parentID: string) =>
    event('session.created', id, { info: { parentID } });

  it('shows no signal after a SIGINT, which it does not report', () => {
    const { replay, play } = openCode();
    play(recording('opencode/sigint'));
    replay.wait(6 * MINUTE);
    expect(replay.state).toBe('stale');
  });

  it("gives a grandchild's approval to the conversation, and its error to nobody", () => {
    const shown = openCode().play([
      ...[message('a'), child('b', 'a'), message('b'), child('c', 'b'), message('c')],
      event('permission.asked', 'c', { id: 'p' }),
      status('b', 'busy'),
      event('permission.replied', 'c', { requestID: 'p', reply: 'once' }),
      event('session.error', 'c', { error: { name: 'APIError' } }),
      ...[status('c', 'idle'), status('b', 'idle'), status('a', 'idle')],
    ]);
    expect(shown).toEqual([THINKING, APPROVAL, THINKING, 'done']);
  });

  it('folds in a task that is taken up from an earlier run', () => {
    const input = { tool: 'task', sessionID: 'a', callID: '1' };
    const task = {
      hook: 'tool.execute.before',
      payload: { input, output: { args: { task_id: 'b' } } },
    };
    const shown = openCode().play([message('a'), task, message('b'), status('b', 'idle')]);
    expect(shown).toEqual([THINKING, WORKING]);
  });

  it('keeps a wait when another message is queued', () => {
    const shown = openCode().play([
      message('a'),
      event('permission.asked', 'a', { id: 'p' }),
      message('a'),
    ]);
    expect(shown.at(-1)).toBe(APPROVAL);
  });

  it('is done when the model goes on after a refusal, or after an overflow', () => {
    const shown = openCode().play([
      message('a'),
      event('permission.replied', 'a', { reply: 'reject' }),
      event('session.error', 'a', { error: { name: 'ContextOverflowError' } }),
      ...[status('a', 'busy'), status('a', 'idle')],
    ]);
    expect(shown).toEqual([THINKING, 'done']);
  });

  it('keeps two conversations apart, and drops one that is deleted', () => {
    const shown = openCode().play([
      message('a'),
      message('b'),
      status('a', 'idle'),
      event('session.deleted', 'a'),
    ]);
    expect(shown.slice(-2)).toEqual([`done+${THINKING}`, THINKING]);
  });
});

describe('Pi', () => {
  replaysAs('pi', (name) => pi(name.endsWith('0.74.2') ? 'old' : 'new'), {
    abort: [THINKING, 'idle'],
    'api-error': [THINKING, 'failed'],
    'api-error-v0.74.2': ['idle', THINKING, 'failed', 'none'],
    'confirm-dialog': [THINKING, WORKING, APPROVAL, WORKING, THINKING, 'done'],
    'edit-and-test': ['idle', THINKING, EDITING, THINKING, TESTING, THINKING, 'done', 'none'],
    exit: [],
    'new-session': ['idle'],
    retry: [THINKING, 'failed'],
    sigint: ['idle', THINKING],
    sigterm: ['idle', THINKING, 'idle', 'none'],
    'slash-command': [],
    startup: ['idle'],
  });

  const attempt = (ms: number, stopReason: string) => [
    { ms, hook: 'agent_start' },
    { hook: 'agent_end', payload: { messages: [{ role: 'assistant', stopReason }] } },
  ];

  it('is done once when an old version succeeds on its last retry', () => {
    const lines = [0, 2_000, 6_000].flatMap((ms) => attempt(ms, 'error'));
    expect(pi('old').play([...lines, ...attempt(14_000, 'stop')])).toEqual([THINKING, 'done']);
  });

  it("shows an old version's error once no retry has followed", () => {
    const { replay, play } = pi('old');
    expect(play(attempt(0, 'error'))).toEqual([THINKING]);
    vi.advanceTimersByTime(2_500);
    expect(replay.state).toBe('failed');
  });

  it('waits for a new version to settle, however long it pauses, and knows an abort then', () => {
    const settled = { ms: MINUTE, hook: 'agent_settled', payload: { aborted: true } };
    expect(pi().play([...attempt(0, 'error'), settled])).toEqual([THINKING, 'idle']);
  });

  it('is not left busy by a dialog between prompts', () => {
    const dialog = [
      { hook: 'ui_prompt_start', payload: { kind: 'select' } },
      { hook: 'ui_prompt_end' },
    ];
    expect(pi().play(dialog)).toEqual(['waiting:question', 'idle']);
    expect(pi('old').play([...attempt(0, 'stop'), ...dialog])).toEqual([
      THINKING,
      'done',
      'waiting:question',
      'idle',
    ]);
  });
});

describe('DSH', () => {
  replaysAs('dsh', () => dsh(), {
    approval: [THINKING, WORKING, APPROVAL, WORKING, THINKING, 'done', 'none'],
    fail: [THINKING, 'failed', 'none'],
    'listener-skips-next': [THINKING, EDITING, THINKING, 'done', 'none'],
    ok: [THINKING, WORKING, THINKING, 'done', 'none'],
    write: [THINKING, EDITING, THINKING, 'done', 'none'],
  });

  const event = (type: string, data = {}, header?: object) => ({
    hook: 'session/event',
    type,
    data,
    header,
  });
  const result = (callId: string) => event('tool/result', { message: { source: { callId } } });
  const turnEnd = (kind: string, header?: object) =>
    event('turn/end', { reason: { kind } }, header);

  it('leaves out tools and approvals as its options say', () => {
    const lines = recording<Line>('dsh/approval');
    expect(dsh({ enableToolEvents: false }).play(lines)).toEqual([
      THINKING,
      APPROVAL,
      THINKING,
      'done',
      'none',
    ]);
    expect(dsh({ enableApprovalEvents: false }).play(lines)).toEqual([
      THINKING,
      WORKING,
      THINKING,
      'done',
      'none',
    ]);
  });

  it.each([true, false])('waits on a question, with tool events %s', (enableToolEvents) => {
    const question = event('tool/call', { name: 'ask_user_question', callId: '1' });
    const shown = dsh({ enableToolEvents }).play([
      event('turn/start'),
      question,
      result('2'),
      result('1'),
    ]);
    expect(shown).toEqual([THINKING, 'waiting:question', THINKING]);
  });

  it.each([
    ['aborted', 'idle'],
    ['blocked', 'idle'],
    ['max-tokens', 'failed'],
    ['a reason to come', 'idle'],
  ])('never takes the idle after %s for success', (kind, state) => {
    const idle = { hook: 'agent/status', status: 'idle' };
    expect(dsh().play([event('turn/start'), turnEnd(kind), idle])).toEqual([THINKING, state]);
  });

  it('folds a subagent into its parent', () => {
    const [parent, child] = [{ id: 'a' }, { id: 'b', origin: 'subagent', parentSession: 'a' }];
    const shown = dsh().play([
      ...[event('turn/start', {}, parent), event('turn/start', {}, child)],
      ...[turnEnd('error', child), { hook: 'session/disposed' }, turnEnd('completed', parent)],
    ]);
    expect(shown).toEqual([THINKING, 'done']);
  });

  it.each([
    '{"command":"cd \\"a b\\"\\nnpm test"}',
    '{"command": "npm test \\u',
    `{"command":"npm test ${'x'.repeat(9_000)}"}`,
  ])('finds a test run in arguments that are escaped, unfinished or long (%#)', (text) => {
    const call = event('tool/call', { name: 'bash', callId: '1', arguments: text });
    expect(
      dsh()
        .play([event('turn/start'), call])
        .at(-1),
    ).toBe(TESTING);
  });
});
