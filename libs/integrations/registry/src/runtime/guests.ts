// Programs that have no integration, and run Claude Code's hooks of their own accord.
import type { Borrower } from '@open-pets/client/hook';
import type { Need } from '@open-pets/protocol';

const NEED_OF_NOTIFICATION = new Map<unknown, Need>([
  ['permission_prompt', 'approval'],
  ['elicitation_dialog', 'question'],
]);

export const grok: Borrower = {
  agent: 'grok',
  // The variable alone may be inherited.
  isCaller: (payload, { env }) => Boolean(env.GROK_HOOK_EVENT && payload.hookEventName),
  table: ({ events }) => ({
    // It tells of a refusal only in an event that Claude Code does not have.
    fields: (payload) => ({
      session: payload.session_id,
      folder: payload.cwd,
      silentRefusal: true,
    }),
    events: {
      ...events,
      Notification({ notificationType }) {
        const need = NEED_OF_NOTIFICATION.get(notificationType);
        return need && { kind: 'wait', need };
      },
      // One more stop follows the end of the session.
      Stop: ({ reason }) => (reason === 'shutdown' ? undefined : { kind: 'done' }),
    },
  }),
};

export const devin: Borrower = {
  agent: 'devin',
  // A Claude Code that Devin started inherits the variable, and sets its own.
  isCaller: (_payload, { env }) => Boolean(env.DEVIN_PROJECT_DIR) && !env.CLAUDE_PID,
  table: ({ events }) => ({
    fields: (payload, { env }) => ({
      session: payload.session_id,
      turn: payload.prompt_id,
      folder: env.DEVIN_PROJECT_DIR,
    }),
    events,
  }),
};
