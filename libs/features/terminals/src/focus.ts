import { Sessions, type SomeHandlers, Stage, Whereabouts, invalidParams } from '@open-pets/host';
import {
  FOCUS_TIMEOUT_MS,
  type FocusResult,
  type ParamsOf,
  type SessionRow,
  rowNamed,
  wantsAttention,
} from '@open-pets/protocol';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import * as Semaphore from 'effect/Semaphore';
import { TerminalFinder } from './finder.ts';
import type { Progress } from './jump.ts';
import { Obstacle, type Reason } from './obstacles.ts';
import { Round } from './round.ts';
import type { Target } from './route.ts';
import { Targets } from './targets.ts';

/** No further row is tried after this, so that the caller is still there to hear the answer. */
const TRY_FOR_MS = FOCUS_TIMEOUT_MS / 2;

const CLOSED: readonly (Reason | undefined)[] = ['terminalClosed', 'paneClosed'];
const STILL_BEHIND: readonly (Reason | undefined)[] = ['notRaised', 'severalWindows'];

const NOBODY: FocusResult = {
  focused: false,
  switched: false,
  message: 'No session is waiting for you. Name one to jump to it anyway.',
};

const nameOf = ({ agentName, project, label }: SessionRow): string =>
  project ? `${agentName} in ${label}` : label;

function messageOf({ focused, switched, obstacle }: Progress, name: string): string {
  if (!obstacle) return `Jumped to ${name}.`;
  if (focused)
    return `Raised the window of ${name}, but could not select its tab: ${obstacle.message}.`;
  if (!switched) return `Could not jump to ${name}: ${obstacle.message}.`;
  return `Switched ${switched} to ${name}, but could not raise its window: ${obstacle.message}.`;
}

const resultOf = (progress: Progress, name: string): FocusResult => ({
  focused: progress.focused,
  switched: progress.switched !== undefined,
  message: messageOf(progress, name),
});

const hasMoved = ({ focused, switched }: Progress | FocusResult): boolean => focused || !!switched;

/** Where no window can be seen at all, as over SSH, switching to the pane counts as showing it. */
const showsSession = (progress: Progress): boolean =>
  hasMoved(progress) && !progress.missedTab && !STILL_BEHIND.includes(progress.obstacle?.reason);

export const terminalHandlers = Effect.gen(function* () {
  const terminals = yield* TerminalFinder;
  const sessions = yield* Sessions;
  const stage = yield* Stage;
  const targets = yield* Targets;
  const whereabouts = yield* Whereabouts;
  const round = new Round();

  const jump = (target: Target | undefined, obstacle: Obstacle): Effect.Effect<Progress> =>
    target
      ? Effect.promise(() => terminals().jump(target))
      : Effect.succeed({ focused: false, obstacle });

  const jumpHere = Effect.fnUntraced(function* (row: SessionRow) {
    const progress = yield* jump(targets.of(row.id), new Obstacle('unknownTerminal'));
    if (CLOSED.includes(progress.obstacle?.reason)) targets.markClosed(row.id);
    return { result: resultOf(progress, nameOf(row)), isShown: showsSession(progress) };
  });

  /**
   * Raises the terminal that is logged in to the machine, and selects the pane there. Each is tried
   * even if the other fails, but the session counts as shown only after both.
   */
  const jumpToLinked = Effect.fnUntraced(function* (row: SessionRow, machine: string) {
    const login = yield* whereabouts.terminalOfMachine(machine);
    const progress = yield* jump(login, new Obstacle('unknownLogin', machine));
    if (!(yield* whereabouts.selectFarPane(row.id))) {
      return { result: resultOf(progress, `the terminal of ${machine}`), isShown: false };
    }
    const result = resultOf(
      { ...progress, switched: progress.switched ?? `the pane on ${machine}` },
      nameOf(row),
    );
    return { result, isShown: showsSession(progress) };
  });

  const jumpTo = Effect.fnUntraced(function* (row: SessionRow) {
    const { result, isShown } = yield* row.machine ? jumpToLinked(row, row.machine) : jumpHere(row);
    if (isShown) yield* sessions.act(row.id, { type: 'seen' });
    if (hasMoved(result)) round.visit(row);
    return { id: row.id, ...result };
  });

  /** Where none can be reached, the answer says why not for the first. */
  const jumpToFirstReachable = Effect.fnUntraced(function* (rows: readonly SessionRow[]) {
    const deadline = (yield* Clock.currentTimeMillis) + TRY_FOR_MS;
    // The user may have logged in to a linked machine since that was last looked for.
    const reachable = rows.filter(({ canJump, machine }) => canJump || machine);
    let firstFailure: FocusResult | undefined;
    for (const row of reachable.length > 0 ? reachable : rows.slice(0, 1)) {
      const result = yield* jumpTo(row);
      if (hasMoved(result)) return result;
      firstFailure ??= result;
      if ((yield* Clock.currentTimeMillis) > deadline) break;
    }
    return firstFailure ?? NOBODY;
  });

  const focus = Effect.fnUntraced(function* ({ id, next }: ParamsOf<'sessions.focus'>) {
    if (id === undefined) {
      // Rows come highest state first, and within a state the oldest first.
      const wanting = stage.rows().filter(({ state }) => wantsAttention(state));
      return yield* jumpToFirstReachable(next ? round.order(wanting) : wanting);
    }
    const { row, problem } = rowNamed(stage.rows(), id);
    if (!row) return yield* invalidParams(problem);
    return yield* jumpTo(row);
  });

  const selectPane = Effect.fnUntraced(function* (rowId: string) {
    const row = stage.rows().find(({ id }) => id === rowId);
    return row !== undefined && hasMoved((yield* jumpHere(row)).result);
  });

  // Jumps take turns, so that two quick presses of "next" reach two rows and end on the second.
  const oneAtATime = (yield* Semaphore.make(1)).withPermits(1);
  whereabouts.provide({ selectPane: (rowId) => oneAtATime(selectPane(rowId)) });
  return { 'sessions.focus': (params) => oneAtATime(focus(params)) } satisfies SomeHandlers;
});
