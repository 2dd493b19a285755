import * as Schema from 'effect/Schema';
import type { FocusResult } from '../terminals.ts';
import { Pid, matching, shortText } from './fields.ts';
import { method } from './method.ts';

const { optional } = Schema;

/** These ids become arguments of other programs, so their shapes are strict. */
export const Terminal = Schema.Struct({
  tmux: optional(
    Schema.Struct({
      pane: matching(/^%\d{1,9}$/),
      serverPid: Pid,
      socketName: matching(/^\w[\w.-]{0,63}$/),
    }),
  ),
  windowId: optional(Schema.Int.check(Schema.isGreaterThan(0))),
});

export const TERMINAL_METHODS = {
  'sessions.focus': method(
    "Jumps to a session's terminal: by default, the one that has waited longest. `next` goes round all that need you",
    {
      id: Schema.optional(shortText(255).check(Schema.isMinLength(1))),
      next: optional(Schema.Boolean),
    },
  ).returns<FocusResult>(),
};
