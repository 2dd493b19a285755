import { newSession, reduceSession, statusOf } from '@open-pets/agent-events/sessions';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it, onTestFinished, vi } from 'vitest';
import { codexHook } from './mapping.ts';

it.each([
  ['PreToolUse', 'PermissionRequest'],
  ['PermissionRequest', 'PreToolUse'],
])('ends a refused call whose hook started after the refusal, as %s, %s', (...arrivals) => {
  const startedAt = { PermissionRequest: 1_000, PreToolUse: 1_400 };
  vi.useFakeTimers({ now: 1_030, toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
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
    const event = { ...report, agent: 'codex', at: report.at ?? startedAt[name] };
    session = reduceSession(session ?? newSession(event, 0), { type: 'event', event }, 0);
  }
  expect(statusOf(session)).toMatchObject({ state: 'busy', activity: 'thinking' });
});
