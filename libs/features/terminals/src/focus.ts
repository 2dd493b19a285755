import { HostError, Sessions, type SomeHandlers, Stage } from '@open-pets/host';
import { type FocusResult, rowNamed, wantsAttention } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { TerminalFinder } from './finder.ts';
import { Round } from './round.ts';
import { targetFinder } from './targets.ts';

const notDone = (message: string): FocusResult => ({ focused: false, switched: false, message });

export const terminalHandlers = Effect.gen(function* () {
  const terminals = yield* TerminalFinder;
  const sessions = yield* Sessions;
  const stage = yield* Stage;
  const targetOf = yield* targetFinder;

  const round = new Round();

  return {
    'sessions.focus': Effect.fnUntraced(function* ({ id, next }) {
      const wanting = stage.rows().filter(({ state }) => wantsAttention(state));
      const { row, problem } =
        id === undefined
          ? { row: (next ? round.order(wanting) : wanting)[0] }
          : rowNamed(stage.rows(), id);
      if (problem) return yield* new HostError({ code: 'invalid_params', message: problem });
      if (!row) return notDone('No session is waiting for you. Name one to jump to it anyway.');

      round.visit(row);
      const name = row.project ? `${row.agentName} in ${row.project}` : row.agentName;
      const target = targetOf(row.id);
      if (!target)
        return notDone(
          `Could not jump to ${name}: its agent has not said which terminal it runs in.`,
        );

      const result = yield* Effect.promise(() => terminals().jump(target, name));
      if (result.focused || result.switched) yield* sessions.act(row.id, { type: 'seen' });
      return result;
    }),
  } satisfies SomeHandlers;
});
