import {
  DEFAULT_PET_HANDLE,
  type Habits,
  type MethodName,
  type Move,
  type PetPosture,
  type Point,
  SHORTCUT_PROBLEM_ID,
  type ShellEvent,
  type ShellEventName,
} from '@open-pets/protocol';
import { isAlive } from '@open-pets/protocol/processes';
import * as Context from 'effect/Context';
import * as Deferred from 'effect/Deferred';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import type * as Scope from 'effect/Scope';
import type { Handlers } from '../router.ts';
import { View } from '../view.ts';

const STATE_TIMEOUT_MS = 1_000;
/** The longest trip takes ten seconds. */
const MOVE_TIMEOUT_MS = 10_000 + STATE_TIMEOUT_MS;
const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };

type PetState = PetPosture & { position: Point; currentAnimation: string };

/** One plugin's hold on the pets. With no desktop shell, every call succeeds and nothing moves. */
export interface PetDriver {
  /** Ends when the pet has arrived, or may not go on. The shell holds the numbers to their limits. */
  move(petId: string, move: Move): Effect.Effect<void>;
  /** Replaces the habits that it names. */
  setHabits(petId: string, habits: Habits): void;
  state(petId: string): Effect.Effect<PetState>;
  /** Replaces the events that this plugin hears. The shell watches only for those that one does. */
  listenTo(events: readonly ShellEventName[]): void;
}

interface Wishes {
  events: readonly ShellEventName[];
  habits: Map<string, Habits>;
  hear(event: ShellEvent): void;
}

interface PetMotionService {
  /** The driver's habits and events end with the scope. */
  driver(hear: (event: ShellEvent) => void): Effect.Effect<PetDriver, never, Scope.Scope>;
  handlers: Pick<Handlers, Extract<MethodName, `shell.${string}`>>;
}

const makePetMotion = Effect.gen(function* () {
  const view = yield* View;
  const everyone = new Set<Wishes>();
  const unanswered = new Map<number, Deferred.Deferred<PetPosture | undefined>>();
  let lastQuestion = 0;
  let shellPid: number | undefined;
  let sentOrders: string | undefined;

  function sendOrders(): void {
    if (shellPid === undefined) return;
    const habits = new Map<string, Habits>();
    for (const [petId, wished] of [...everyone].flatMap((wishes) => [...wishes.habits])) {
      habits.set(petId, { ...habits.get(petId), ...wished });
    }
    const events = [...new Set([...everyone].flatMap((wishes) => wishes.events))];
    const orders = { events, habits: Object.fromEntries(habits) };
    if (JSON.stringify(orders) !== sentOrders) view.signal({ kind: 'motion', orders });
    sentOrders = JSON.stringify(orders);
  }

  const ask = Effect.fnUntraced(function* (petId: string, move?: Move) {
    if (shellPid === undefined || !isAlive(shellPid)) return undefined;
    const question = ++lastQuestion;
    const answer = yield* Deferred.make<PetPosture | undefined>();
    unanswered.set(question, answer);
    view.signal({ kind: 'motion', question, petId, move });
    return yield* Deferred.await(answer).pipe(
      Effect.timeoutOrElse({
        duration: move ? MOVE_TIMEOUT_MS : STATE_TIMEOUT_MS,
        orElse: () => Effect.undefined,
      }),
      Effect.ensuring(Effect.sync(() => unanswered.delete(question))),
    );
  });

  const state = Effect.fnUntraced(function* (petId: string) {
    const posture = yield* ask(petId);
    const { stage } = view.current();
    const pet = petId === DEFAULT_PET_HANDLE ? stage[0] : stage.find((on) => on.petId === petId);
    const { bounds = NOWHERE, visible = true, dragging = false } = posture ?? {};
    return {
      position: { x: bounds.x, y: bounds.y },
      bounds,
      currentAnimation: pet?.reaction ?? 'idle',
      visible: visible && pet?.hidden === false,
      dragging,
    };
  });

  const driver = Effect.fnUntraced(function* (hear: Wishes['hear']) {
    const wishes: Wishes = { events: [], habits: new Map(), hear };
    everyone.add(wishes);
    yield* Effect.addFinalizer(() =>
      Effect.sync(() => {
        everyone.delete(wishes);
        sendOrders();
      }),
    );
    return {
      state,
      move: (petId, move) => Effect.asVoid(ask(petId, move)),
      setHabits(petId, habits) {
        wishes.habits.set(petId, { ...wishes.habits.get(petId), ...habits });
        sendOrders();
      },
      listenTo(events) {
        wishes.events = events;
        sendOrders();
      },
    } satisfies PetDriver;
  });

  const handlers: PetMotionService['handlers'] = {
    'shell.attach': ({ pid }) =>
      Effect.sync(() => {
        shellPid = pid;
        sentOrders = undefined;
        sendOrders();
      }),
    'shell.answer': ({ question, posture }) =>
      Effect.sync(() => {
        const answer = unanswered.get(question);
        if (answer) Deferred.doneUnsafe(answer, Effect.succeed(posture));
      }),
    'shell.problem': ({ message }) =>
      Effect.sync(() => view.setProblem(SHORTCUT_PROBLEM_ID, message)),
    'shell.event': (event) =>
      Effect.sync(() => {
        for (const { events, hear } of everyone) if (events.includes(event.name)) hear(event);
      }),
  };

  return { driver, handlers };
});

/** Stands between the plugins and the desktop shell, which alone can move a pet. */
export class PetMotion extends Context.Service<PetMotion, PetMotionService>()('PetMotion') {
  static readonly layer = Layer.effect(PetMotion, makePetMotion);
}

export const motionHandlers = PetMotion.useSync(({ handlers }) => handlers);
