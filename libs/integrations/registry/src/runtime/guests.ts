// Programs that have no integration, and run Claude Code's hooks of their own accord.
import type { Borrower } from '@open-pets/client/hook';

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
