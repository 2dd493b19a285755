import { newSession, reduceSession, rowStatusOf } from '@open-pets/agent-events/sessions';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { codexHook } from './mapping.ts';

it.each([
  ['PreToolUse', 'PermissionRequest'],
  ['PermissionRequest', 'PreToolUse'],
])('ends a refused call whose hook started after the refusal, as %s, %s', (...arrivals) => {
  const startedAt = { PermissionRequest: 1_000, PreToolUse: 1_400 };
  const payload = {
    session_id: 's',
    turn_id: 't',
    tool_name: 'Bash',
    tool_use_id: 'call',
    transcript_path: useSandbox().write('session.jsonl', '{"originator":"codex_exec"}'),
  };

  let session;
  for (const name of arrivals) {
    const report = codexHook.map({ ...payload, hook_event_name: name }, { args: [], env: {} });
    const event = { ...report, agent: 'codex', at: startedAt[name] };
    session = reduceSession(session ?? newSession(event, 0), { type: 'event', event }, 0);
  }
  expect(rowStatusOf(session)).toMatchObject({ state: 'busy', activity: 'thinking' });
});

it.each([
  ['user', 'wait'],
  ['auto_review', undefined],
])('takes a request whose reviewer is %s for %s', (reviewer, kind) => {
  const turns = ['user', 'auto_review', reviewer].map((name) => `{"approvals_reviewer":"${name}"}`);
  const transcript_path = useSandbox().write('session.jsonl', turns.join('\n'));
  const payload = { hook_event_name: 'PermissionRequest', session_id: 's', transcript_path };
  expect(codexHook.map(payload, { args: [], env: {} })?.kind).toBe(kind);
});
