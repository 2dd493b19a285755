import { HostError, Sessions, type SomeHandlers, Stage } from '@open-pets/host';
import { type FocusResult, type SessionRow, wantsAttention } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { TerminalFinder } from './finder.ts';
import { targetFinder } from './targets.ts';

const notDone = (message: string): FocusResult => ({ focused: false, switched: false, message });

/**
 * Finds a row by its id, else by its project, else by the start of its id. The id may lack its
 * `agent:` prefix.
 */
function rowNamed(rows: readonly SessionRow[], name: string): Effect.Effect<SessionRow, HostError> {
  const ways: ((row: SessionRow) => boolean)[] = [
    ({ id, agent }) => id === name || id === `${agent}:${name}`,
    ({ project }) => project === name,
    ({ id, agent }) => id.startsWith(name) || id.startsWith(`${agent}:${name}`),
  ];
  const fits = ways.find((way) => rows.some(way));
  const [row, ...others] = fits ? rows.filter(fits) : [];
  if (row && others.length === 0) return Effect.succeed(row);

  const fault = row ? `${others.length + 1} sessions fit that name` : 'There is no such session';
  const message = `${fault}. "openpets sessions" lists their ids.`;
  return Effect.fail(new HostError({ code: 'invalid_params', message }));
}

export const terminalHandlers = Effect.gen(function* () {
  const terminals = yield* TerminalFinder;
  const sessions = yield* Sessions;
  const stage = yield* Stage;
  const targetOf = yield* targetFinder;

  return {
    'sessions.focus': Effect.fnUntraced(function* ({ id }) {
      // Rows come highest state first, and within a state the oldest first.
      const row =
        id === undefined
          ? stage.rows().find(({ state }) => wantsAttention(state))
          : yield* rowNamed(stage.rows(), id);
      if (!row) return notDone('No session is waiting for you. Name one to jump to it anyway.');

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
