import { join } from 'node:path';
import {
  type Borrower,
  type HookContext,
  type HookTable,
  type Payload,
  agentPid,
  commonEvents,
  commonFields,
  notified,
  onlyCommon,
  stopped,
  wasStartedWith,
} from '@open-pets/client/hook';
import type { SessionChange } from '@open-pets/protocol';
import { thisMachine } from '@open-pets/protocol/paths';
import { processStat } from '@open-pets/protocol/processes';

export const HOOKS_FILE = 'hooks/openpets.json';

export function grokHome({ env }: HookContext): string {
  return env.GROK_HOME || join(thisMachine(env).home, '.grok');
}

export function notification({ notificationType, message }: Payload): SessionChange | undefined {
  const change = notified(notificationType);
  return change && /^Plan /.test(String(message)) ? { ...change, detail: 'plan' } : change;
}

export const grokTable: HookTable = {
  // A subagent's events name only a session of its own. Its requests come in its parent's name.
  eventOf: (payload) => (payload.subagentType ? 'of a subagent' : payload.hook_event_name),
  fields(payload, context) {
    // Claude Code's hooks are given no pid, but Grok is the parent of their shell.
    const pid = agentPid(context) || (processStat(process.ppid)?.parent ?? 0);
    return {
      ...commonFields(payload, context),
      turn: payload.promptId,
      pid,
      headless: () => wasStartedWith(pid, /^(-p$|--single|--prompt-)/),
      silentAnswer: true,
    };
  },
  events: {
    ...onlyCommon('SessionStart', 'SessionEnd', 'UserPromptSubmit'),
    ...onlyCommon('PreToolUse', 'PostToolUse', 'PostToolUseFailure'),
    PermissionDenied: commonEvents.PostToolUse,
    Notification: notification,
    // One more stop, with another reason, follows the end of the session.
    Stop: (payload) =>
      payload.reason === 'end_turn' ? stopped(payload.backgroundTasks) : undefined,
    StopFailure: commonEvents.StopFailure,
    StopCancelled: { kind: 'interrupted' },
  },
};

/** Grok runs Claude Code's hooks too, with its own payloads. */
export const grokAsBorrower: Borrower = {
  agent: 'grok',
  // The variable alone may be inherited.
  isCaller: (payload, { env }) => Boolean(env.GROK_HOOK_EVENT && payload.hookEventName),
  preferredFile: (context) => join(grokHome(context), HOOKS_FILE),
  table: () => grokTable,
};
