import { readdirSync } from 'node:fs';
import { claudeFollower } from '@open-pets/claude/follower';
import { codexFollower } from '@open-pets/codex/follower';
import { copilotFollower } from '@open-pets/copilot/follower';
import { geminiFollower } from '@open-pets/gemini/follower';
import { describe, expect, it } from 'vitest';
import { FollowerReplay } from './follower-replay.ts';
import { recording } from './replay.ts';

const AGENTS = {
  claude: [claudeFollower, 'transcript', { session: 'one' }],
  codex: [codexFollower, 'rollout', { session: 'one', folder: '/', sessionsFolder: '/' }],
  gemini: [geminiFollower, 'transcript', null],
  copilot: [copilotFollower, 'events', { hookTime: 1, isUnattended: false }],
};

function follower(agent, moreFacts) {
  const [mapping, source, facts] = AGENTS[agent];
  const replay = new FollowerReplay(agent, mapping, moreFacts ? { ...facts, ...moreFacts } : facts);
  const write = (...records) => records.forEach((record) => replay.record(record, source));
  const states = () =>
    replay.shown
      .join(' ')
      .replaceAll('busy:', '')
      .replace(/^idle /, '');
  return { replay, source, write, states };
}

function play(agent, name) {
  const isHeadless = /headless|^exec/.test(name);
  const { replay, source, write, states } = follower(
    agent,
    agent === 'copilot' && { isUnattended: isHeadless },
  );
  const lines = recording(`${agent}-follower/${name}`);
  // Some of Gemini's recordings were made without the hooks at each end of a turn.
  const lacks = (event) =>
    agent === 'gemini' && !lines.some(({ hook }) => hook?.hook_event_name === event);
  if (lacks('BeforeAgent')) replay.hook({ hook_event_name: 'BeforeAgent' });

  for (const { ms, hook, record, observed } of lines) {
    replay.passTo(ms);
    if (hook) replay.hook(hook);
    if (record) write(record);
    if (observed?.rewritten) replay.replace(source);
    if (observed?.CODEX_TOOL_CALL_ID)
      replay.children = [`sh CODEX_TOOL_CALL_ID=${observed.CODEX_TOOL_CALL_ID} `];
    if (observed?.shellChild) replay.children = ['bash -c bgpids sleep 3; touch a.txt'];
  }
  if (lacks('AfterAgent') && name.includes('approved'))
    replay.hook({ hook_event_name: 'AfterAgent' });
  replay.passTo(lines.at(-1).ms + 1_000);
  if (isHeadless && replay.shown.at(-1) !== 'none') replay.kill();
  return { replay, states: states() };
}

const ASKS = 'thinking working waiting:approval';

/** Model-labelled from each recording's actions. Some were made with no watch on child processes. */
const TRUE_STATES = {
  codex: {
    'api-error': 'thinking failed',
    approved: `${ASKS} thinking done`,
    'approved-child-process': 'thinking working thinking done',
    'auto-review-allowed': 'thinking working thinking done',
    'auto-review-denied': 'thinking working thinking done',
    esc: 'thinking idle',
    'exec-rate-limited': 'thinking failed none',
    refused: `${ASKS} thinking idle`,
    retry: 'thinking done',
  },
  gemini: {
    'api-error': 'thinking failed',
    'api-error-headless': 'thinking failed none',
    approved: `${ASKS} thinking done`,
    'approved-child-process': `${ASKS} working thinking done`,
    'edit-approved': 'thinking editing waiting:approval thinking done',
    esc: 'thinking idle',
    'esc-in-tool': `${ASKS} idle`,
    refused: `${ASKS} idle`,
    retry: 'thinking done',
  },
  copilot: {
    'api-error': 'thinking failed',
    approved: `${ASKS} working thinking done`,
    'ctrl-c-in-tool': `${ASKS} working idle`,
    'esc-rewrites-file': 'thinking idle',
    'headless-refusal': 'thinking working thinking done none',
    'no-approval-needed': 'thinking working thinking done',
    refused: `${ASKS} working idle`,
    'refused-with-comment': `${ASKS} working thinking done`,
    subagent: 'thinking working thinking done',
  },
};

describe.each(Object.entries(TRUE_STATES))("%s's follower", (agent, recordings) => {
  it.each(Object.entries(recordings))('replays %s', (name, expected) => {
    expect(play(agent, name).states).toBe(expected);
  });

  it('has no recording that is left out', () => {
    const files = readdirSync(new URL(`../../fixtures/${agent}-follower`, import.meta.url));
    expect(files.map((file) => file.replace('.jsonl', '')).sort()).toEqual(Object.keys(recordings));
  });
});

it.each([
  ['codex', 5],
  ['copilot', 19],
])('%s tells how full its context is', (agent, percent) => {
  expect(play(agent, 'approved').replay.context).toBe(percent);
});

describe('Claude Code', () => {
  function inTurn() {
    const claude = follower('claude');
    let changes = 0;
    const status = (name, waitingFor) =>
      claude.replay.record(
        { sessionId: 'one', status: name, waitingFor, statusUpdatedAt: ++changes },
        'status',
      );
    status('busy');
    return { ...claude, status };
  }
  const answer = { type: 'assistant', message: { stop_reason: 'end_turn' } };

  it('is not done in the idle moment between a background subagent and the turn that it wakes', () => {
    const { replay, write, status, states } = inTurn();
    replay.hook({ hook_event_name: 'Stop' });
    write(answer, { type: 'system', subtype: 'turn_duration', pendingBackgroundAgentCount: 1 });
    status('idle');
    replay.passTo(100);
    status('busy');
    expect(states()).toBe('thinking');
  });

  it('keeps a wait when the result of an earlier call is written after it', () => {
    const { write, status, states } = inTurn();
    status('waiting', 'permission prompt');
    write({
      type: 'user',
      message: { content: [{ type: 'tool_result', tool_use_id: 'earlier' }] },
    });
    expect(states()).toBe('thinking waiting:approval');
  });

  it('tells of a plan, a retry and a command left running', () => {
    const { replay, write, status } = inTurn();
    const request = { type: 'api-request', querySource: 'repl_main_thread' };
    write(request, request);
    status('waiting', 'permission prompt');
    write({
      type: 'assistant',
      message: { content: [{ type: 'tool_use', id: '1', name: 'ExitPlanMode' }] },
    });
    status('busy');
    write(answer);
    status('shell');
    expect([...replay.details]).toEqual(['retrying', 'plan', 'background']);
  });

  it('takes a refusal after a blocked stop for no finished turn', () => {
    const { replay, status, states } = inTurn();
    replay.hook({ hook_event_name: 'Stop' });
    status('waiting', 'permission prompt');
    status('idle');
    expect(states()).toBe('thinking waiting:approval idle');
  });

  it.each([
    ['a slash command', [], 'thinking idle'],
    ['a request to the model', [{ type: 'api-request' }], 'thinking waiting:approval'],
  ])('tells whose dialog it is that follows %s', (_, records, expected) => {
    const { replay, write, status, states } = inTurn();
    write(...records);
    status('waiting', 'dialog open');
    replay.passTo(2_000);
    expect(states()).toBe(expected);
  });

  it("takes a dialog of the user's own for no request, and an unknown status for another format", () => {
    const { replay, write, status, states } = inTurn();
    write(answer);
    status('idle');
    status('waiting', 'dialog open');
    expect([states(), replay.isUnderstood]).toEqual(['thinking done', true]);
    status('dreaming');
    expect(replay.isUnderstood).toBe(false);
  });
});

describe('one conversation in two terminals', () => {
  it("keeps Gemini's wait through the other terminal's turn", () => {
    const { replay, write, states } = follower('gemini');
    const reply = (id, status) => ({
      type: 'gemini',
      id,
      toolCalls: [{ id, name: 'run_shell_command', args: { command: id }, status }],
    });
    replay.hook({ hook_event_name: 'BeforeAgent' });
    write(reply('ours', 'scheduled'));
    replay.hook({
      hook_event_name: 'Notification',
      notification_type: 'ToolPermission',
      details: { type: 'exec', command: 'ours' },
    });
    write(reply('theirs', 'scheduled'), reply('theirs', 'cancelled'));
    write(
      { type: 'info', content: 'Request cancelled.' },
      { type: 'error', content: '[API Error: 400]' },
    );
    expect(states()).toBe(ASKS);
  });

  it.each([
    ['first', 1, 'thinking waiting:approval'],
    ['second', 2, 'thinking done'],
  ])("gives Copilot's %s terminal its own records", (_, hookTime, expected) => {
    const { write, states } = follower('copilot', { hookTime });
    const record = (id, parentId, type, data = {}) => ({ id, parentId, type, data });
    const hookAt = (timestamp) => ({ input: { timestamp } });
    write(record('a1', null, 'hook.start', hookAt(1)));
    if (hookTime === 1) write(record('a2', 'a1', 'user.message'));
    write(record('b1', 'a1', 'session.resume'), record('b2', 'b1', 'hook.start', hookAt(2)));
    write(
      record('b3', 'b2', 'user.message'),
      record('a3', hookTime === 1 ? 'a2' : 'a1', 'permission.requested'),
    );
    write(record('b4', 'b3', 'hook.end', { hookType: 'agentStop' }));
    expect(states()).toBe(expected);
  });
});

describe('a request that has been open for 10 seconds', () => {
  const ASK = {
    codex({ replay, write }, name, args) {
      const call = { type: 'function_call', call_id: 'one', name, arguments: JSON.stringify(args) };
      write({ type: 'response_item', payload: call });
      replay.hook({ hook_event_name: 'PermissionRequest', tool_input: { command: args.cmd } });
      return () => write({ payload: { type: 'function_call_output', call_id: 'one' } });
    },
    gemini({ replay, write }, name, args) {
      const reply = (status) => ({
        type: 'gemini',
        toolCalls: [{ id: 'one', name, args, status }],
      });
      replay.hook({ hook_event_name: 'BeforeAgent' });
      write(reply('scheduled'));
      const details = { type: name, ...args };
      replay.hook({
        hook_event_name: 'Notification',
        notification_type: 'ToolPermission',
        details,
      });
      return () => write(reply('success'));
    },
  };

  it.each([
    ['codex', 'mcp__shop__build', {}, ['unconfirmed']],
    ['codex', 'exec_command', { cmd: 'make' }, []],
    ['gemini', 'web_fetch', {}, ['unconfirmed']],
    ['gemini', 'run_shell_command', { command: 'make' }, []],
    ['gemini', 'write_file', {}, []],
    ['gemini', 'ask_user', {}, []],
  ])('is unconfirmed only if its approval would not show: %s, %s', (agent, tool, args, details) => {
    const session = follower(agent);
    const { replay } = session;
    const endTool = ASK[agent](session, tool, args);
    replay.passTo(9_900);
    expect([...replay.details]).toEqual([]);
    replay.passTo(10_100);
    expect([...replay.details]).toEqual(details);
    expect(replay.shown.at(-1)).toMatch(/^waiting:/);
    endTool();
    replay.passTo(30_000);
    expect(replay.shown.at(-1)).toBe('busy:thinking');
  });
});
