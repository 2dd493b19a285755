// What the features know of where sessions run. They cannot import each other, so they meet here.
import type { TerminalPlace } from '@open-pets/protocol';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { type Subscribe, makeListeners } from './listeners.ts';

interface Answers {
  /** Asked for every row whenever the list is drawn, so it must only look things up. */
  canJump(rowId: string): boolean;
  /** True only when it is certain that the user is looking at the row's pane. */
  isInView(rowId: string): Effect.Effect<boolean>;
  /**
   * Selects a row's pane for a linked computer, and is false when that was not done. An outcome stays
   * unseen, because only that computer knows whether its terminal came up.
   */
  selectPane(rowId: string): Effect.Effect<boolean>;
  /** The terminal on this computer that is logged in to a linked machine, where one is certain. */
  terminalOfMachine(machine: string): Effect.Effect<TerminalPlace | undefined>;
  /** `canJump` for a linked machine's row: its pane there, or that terminal, is known. */
  canJumpFar(rowId: string): boolean;
  /** Selects the pane of a linked machine's row, on that machine. False when that was not done. */
  selectFarPane(rowId: string): Effect.Effect<boolean>;
}

interface WhereaboutsService extends Answers {
  provide(answers: Partial<Answers>): void;
  /** Says that `canJump` may now answer differently, although no session has changed. */
  changed(): void;
  onChange: Subscribe<void>;
}

function makeWhereabouts(): WhereaboutsService {
  const { emit, subscribe } = makeListeners<void>();
  const service: WhereaboutsService = {
    canJump: () => false,
    isInView: () => Effect.succeed(false),
    selectPane: () => Effect.succeed(false),
    terminalOfMachine: () => Effect.undefined,
    canJumpFar: () => false,
    selectFarPane: () => Effect.succeed(false),
    provide(answers) {
      Object.assign(service, answers);
      emit();
    },
    changed: emit,
    onChange: subscribe,
  };
  return service;
}

export class Whereabouts extends Context.Service<Whereabouts, WhereaboutsService>()('Whereabouts') {
  static readonly layer = Layer.sync(Whereabouts, makeWhereabouts);
}
