// What the jump needs to know of linked machines.
import { type Session, isListed } from '@open-pets/agent-events/sessions';
import { Sessions, Whereabouts, whenDue } from '@open-pets/host';
import type { TerminalPlace } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import type { StoredLink } from '../store.ts';
import type { Link } from './link.ts';
import { keyOf } from './rows.ts';
import { boundTerminal, onlyLogin, terminalCommands } from './terminal.ts';

const MIN_GAP_MS = 5_000;

/**
 * Finding a login starts a program. So that is done at a jump, and when a row with no pane of its own
 * changes its state. The function that it gives asks for another look.
 */
export const answerJumps = Effect.fnUntraced(function* (
  stored: () => readonly StoredLink[],
  linkOf: (machine: string) => Link | undefined,
) {
  const sessions = yield* Sessions;
  const whereabouts = yield* Whereabouts;
  let logins = new Map<string, TerminalPlace | undefined>();

  const findLogins = Effect.map(terminalCommands, (running) => {
    logins = new Map(
      stored().map((link) => [link.name, boundTerminal(link) ?? onlyLogin(link, running)]),
    );
    whereabouts.changed();
  });

  const hasPane = (session: Session): boolean =>
    linkOf(session.machine ?? '')?.hasPane(keyOf(session)) ?? false;
  const needsLogin = (session: Session): boolean =>
    session.machine !== undefined && isListed(session) && !hasPane(session);

  const look = yield* whenDue(
    () =>
      [...sessions.all.values()].some(needsLogin)
        ? Effect.as(findLogins, undefined)
        : Effect.undefined,
    MIN_GAP_MS,
  );
  yield* sessions.onUpdate(({ before, after }) => {
    if (after && after.state !== before?.state && needsLogin(after)) look();
  });

  whereabouts.provide({
    terminalOfMachine: (machine) => Effect.map(findLogins, () => logins.get(machine)),
    canJumpFar(rowId) {
      const session = sessions.all.get(rowId);
      return !!session?.machine && (hasPane(session) || logins.get(session.machine) !== undefined);
    },
    selectFarPane(rowId) {
      const session = sessions.all.get(rowId);
      const link = linkOf(session?.machine ?? '');
      return session && link ? link.selectPane(keyOf(session)) : Effect.succeed(false);
    },
  });
  return look;
});
