import { readdirSync } from 'node:fs';
import { claudeFollower } from '@open-pets/claude/follower';
import { claudeTable } from '@open-pets/claude/mapping';
import { mappingOf } from '@open-pets/client/hook';
import { describe, expect, it } from 'vitest';
import { FollowerReplay } from './follower-replay.ts';
import { Replay, recording } from './replay.ts';

const [T, E, X, W] = ['thinking', 'editing', 'testing', 'working'].map((name) => `busy:${name}`);
const [APPROVAL, QUESTION] = ['waiting:approval', 'waiting:question'];
/** A headless run that has failed stays on the list, beside the ones that follow it. */
const failedRun = (earlier) =>
  ['idle', T, 'failed'].map((state) => 'failed+'.repeat(earlier) + state);

/** The states that each recording goes through (model-labelled from its actions and statuses). */
const TRUE_STATES = {
  'api-error': [0, 1, 2, 3].flatMap(failedRun),
  'api-error-interactive': ['idle', T, 'failed', T],
  'ask-user-question': ['idle', T, W, QUESTION, W, T, 'done', T, W, QUESTION, 'idle'],
  'clear-exit': ['idle', T, 'done', 'none', 'idle', T, 'done', 'none'],
  'edit-invalid': ['idle', T, W, T, 'done', 'none'],
  'edit-write': ['idle', T, W, T, E, T, E, T, 'done', 'none'],
  'esc-and-deny-v2.1.334': [
    'idle',
    T,
    'done',
    T,
    'idle',
    T,
    X,
    APPROVAL,
    'idle',
    T,
    X,
    APPROVAL,
    X,
    'idle',
  ],
  'esc-mid-turn': ['idle', T, 'idle', T, X, 'idle', T, 'idle', T, 'idle'],
  idle: ['idle', T, 'done', T, 'idle'],
  'kill-9': ['idle', T, 'none'],
  'permission-approved': ['idle', T, X, APPROVAL, X, T, 'done'],
  'permission-denied': [
    'idle',
    T,
    W,
    APPROVAL,
    'idle',
    T,
    W,
    APPROVAL,
    'idle',
    T,
    W,
    APPROVAL,
    T,
    'done',
  ],
  'permission-headless': ['idle', T, W, T, 'done', 'none'],
  plain: ['idle', T, 'done', 'none'],
  subagent: ['idle', T, W, T, 'done', 'none'],
  'subagent-background': ['idle', T, W, T, W, T, 'done'],
  'terminal-closed': ['idle', T, 'none'],
  'test-fail': ['idle', T, X, T, 'done', 'none'],
  'test-fail-piped': ['idle', T, X, T, 'done', 'none'],
  'test-pass': ['idle', T, X, T, 'done', 'none'],
};

/** Where hooks tell less than the follower: no event marks an answer, or an Esc before 2.1.335. */
const ON_HOOKS_ALONE = {
  'ask-user-question': ['idle', T, W, QUESTION, T, 'done', T, W, QUESTION, 'idle'],
  'esc-and-deny-v2.1.334': ['idle', T, 'done', T, X, APPROVAL, T, X, APPROVAL],
  'permission-approved': ['idle', T, X, APPROVAL, T, 'done'],
};

/** Gives the state after each line, on hooks alone. */
function play(lines) {
  const headless = !lines.some((line) => line.status);
  const context = { args: [], env: headless ? { CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' } : {} };
  const replay = new Replay('claude');
  const after = lines.map(({ ms, hook, action }) => {
    replay.report(hook && mappingOf(claudeTable)(hook, context), ms);
    if (action === 'SIGKILL') replay.act({ type: 'process-gone' });
    return replay.state;
  });
  return { shown: replay.shown, after };
}

/** The follower gets the recorded statuses, and a transcript that has the calls which the hooks name. */
function follow(lines) {
  const session = 'recorded';
  const followed = new FollowerReplay('claude', claudeFollower, { session });
  const message = (block) => ({ message: { content: [block] } });
  for (const { ms, hook, status, action } of lines) {
    followed.passTo(ms);
    const [name, waitingFor] = status?.split('/') ?? [];
    if (status)
      followed.record(
        { sessionId: session, status: name, waitingFor, statusUpdatedAt: ms },
        'status',
      );
    if (action === 'SIGKILL') followed.kill();
    if (!hook) continue;

    const { hook_event_name: event, tool_use_id: id, tool_name, tool_input: input } = hook;
    if (event === 'PreToolUse')
      followed.record(message({ type: 'tool_use', id, name: tool_name, input }), 'transcript');
    for (const call of event.startsWith('PostTool') ? (hook.tool_calls ?? [hook]) : []) {
      followed.record(
        message({ type: 'tool_result', tool_use_id: call.tool_use_id }),
        'transcript',
      );
    }
    followed.hook(hook);
  }
  followed.passTo(lines.at(-1).ms + 2_000);
  return followed.shown;
}

it('has the true states of every recording', () => {
  const names = readdirSync(new URL('../../fixtures/claude', import.meta.url));
  expect(names.toSorted()).toEqual(
    Object.keys(TRUE_STATES)
      .map((name) => `${name}.jsonl`)
      .toSorted(),
  );
});

describe.each(Object.entries(TRUE_STATES))('%s', (name, states) => {
  const lines = recording(`claude/${name}`);
  const inOrder = play(lines);

  it('replays to the true states', () => {
    expect(name in ON_HOOKS_ALONE ? follow(lines) : inOrder.shown).toEqual(states);
    expect(inOrder.shown).toEqual(ON_HOOKS_ALONE[name] ?? states);
  });

  const hooks = lines.flatMap((line, index) => (line.hook ? [index] : []));
  const neighbours = hooks.slice(1).map((second, index) => [hooks[index], second]);

  /** Holds a hook back until the next has come. None can come before what causes it. */
  function swapped(first, second, withTimes) {
    const late = withTimes ? { ...lines[first], ms: lines[second].ms + 1 } : lines[first];
    return lines.toSpliced(second + 1, 0, late).toSpliced(first, 1);
  }

  it.each([
    ['arrive swapped', false],
    ['start swapped too', true],
  ])('comes to the same states when neighbouring hooks %s', (_, withTimes) => {
    for (const [first, second] of neighbours) {
      const pair = `${lines[first].hook.hook_event_name} and ${lines[second].hook.hook_event_name} at line ${first + 1}`;
      const { after } = play(swapped(first, second, withTimes));
      expect(after.at(-1), pair).toBe(inOrder.after.at(-1));

      // Hooks with something of the user's or Claude's between them are too far apart to race.
      const racing = lines.slice(first, second).every((line) => !line.action);
      if (racing) expect(after.slice(second), pair).toEqual(inOrder.after.slice(second));
    }
  });
});
