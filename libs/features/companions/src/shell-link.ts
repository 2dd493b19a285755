import type { PetMotion } from '@open-pets/host';
import * as Effect from 'effect/Effect';
import * as Exit from 'effect/Exit';
import * as Scope from 'effect/Scope';
import type { FromShell, RunId, ShellRequest } from './messages.ts';

export type OpenDriver = PetMotion['Service']['driver'];

/** One running plugin's line to the desktop shell. */
export interface ShellLink {
  /** Passes a request on. Only a question is answered: with the pet's place, after any move. */
  serve(request: ShellRequest): Effect.Effect<void>;
  /** Ends the habits that the plugin gave the pets, and the events that it listened to. */
  close: Effect.Effect<void>;
}

export const openShellLink = Effect.fnUntraced(function* (
  openDriver: OpenDriver,
  run: RunId,
  tell: (message: FromShell) => void,
) {
  const scope = yield* Scope.make();
  const driver = yield* Scope.provide(
    openDriver((event) => tell({ kind: 'shell-event', run, event })),
    scope,
  );
  return {
    serve: Effect.fnUntraced(function* (request) {
      if (request.kind === 'listen') return driver.listenTo(request.events);
      if (request.kind === 'habits') return driver.setHabits(request.petId, request.habits);
      const { question, petId, move } = request;
      if (move) yield* driver.move(petId, move);
      tell({ kind: 'shell-answer', run, question, posture: yield* driver.state(petId) });
    }),
    close: Scope.close(scope, Exit.void),
  } satisfies ShellLink;
});
