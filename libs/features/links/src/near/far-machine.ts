// Turns what a relay tells into this host's rows, and answers its calls.
import { hostname } from 'node:os';
import { Sessions, Whereabouts, allowance } from '@open-pets/host';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import {
  MAX_CALLS_A_MINUTE,
  answerWith,
  makeCalls,
  replyOf,
  tooManyCalls,
} from '../stream/calls.ts';
import { type FromFar, MAX_ROWS } from '../stream/messages.ts';
import type { Connection } from './connection.ts';
import { petCalls } from './pet-calls.ts';
import { LinkDown } from './reasons.ts';
import { keyOf, machineRows } from './rows.ts';

const SELECT_MS = 5_000;

const tooManyRows = new LinkDown({ message: `The relay sent more than ${MAX_ROWS} rows.` });

export interface FarMachine {
  /** Follows one connection to its end, after which the rows show "no signal". */
  follow(
    connection: Connection,
    onListed: (version: string) => void,
  ): Effect.Effect<never, LinkDown>;
  /** Whether the link is up, and the row has a pane on its own machine. */
  hasPane(key: string): boolean;
  /** Selects a row's pane on its own machine. False when that was not done. */
  selectPane(key: string): Effect.Effect<boolean>;
}

export const farMachine = Effect.fnUntraced(function* (name: string) {
  const rows = yield* machineRows(name);
  const methods = yield* petCalls(name);
  const admitsCall = allowance(MAX_CALLS_A_MINUTE);
  /** Outcomes that the user has seen here, by key, for as long as the far side still shows them. */
  const seen = new Map<string, number>();
  const whereabouts = yield* Whereabouts;
  const withPane = new Set<string>();
  let current: Connection | undefined;
  const calls = makeCalls((call) => current?.send(call));

  yield* (yield* Sessions).onUpdate(({ before, after }) => {
    if (after?.machine !== name || after.seen === undefined || after.seen === before?.seen) return;
    seen.set(keyOf(after), after.seen);
    current?.send({ type: 'seen', key: keyOf(after), raisedAt: after.seen });
  });

  const follow: FarMachine['follow'] = Effect.fnUntraced(function* (connection, onListed) {
    const { receive, send } = (current = connection);
    const keys = new Set<string>();
    let version = '';

    const take = Effect.fnUntraced(function* (message: FromFar) {
      switch (message.type) {
        case 'hello':
          keys.clear();
          withPane.clear();
          version = message.appVersion;
          return send({ type: 'welcome', name, computer: hostname() });
        case 'row': {
          const { key, status, canJump = true } = message.row;
          if (keys.add(key).size > MAX_ROWS) return yield* tooManyRows;
          if (canJump) withPane.add(key);
          else withPane.delete(key);
          // It was seen while the link was down, and must not come back as news.
          if (status.raisedAt !== undefined && seen.get(key) === status.raisedAt) {
            return send({ type: 'seen', key, raisedAt: status.raisedAt });
          }
          seen.delete(key);
          return yield* rows.show(message.row, message.now, message.speech);
        }
        case 'gone':
          keys.delete(message.key);
          withPane.delete(message.key);
          seen.delete(message.key);
          return yield* rows.remove(message.key);
        case 'listed':
          for (const key of seen.keys()) if (!keys.has(key)) seen.delete(key);
          yield* rows.keepOnly(keys);
          return onListed(version);
        case 'call': {
          const isAdmitted = admitsCall(name, yield* Clock.currentTimeMillis);
          const outcome = isAdmitted ? answerWith(methods, message) : Effect.fail(tooManyCalls);
          return send(yield* replyOf(message.id, outcome));
        }
        case 'reply':
          return calls.settle(message);
      }
    });

    const takeAll = Effect.flatMap(receive, (all) => Effect.forEach(all, take, { discard: true }));
    const reason = yield* Effect.flip(Effect.forever(takeAll));
    current = undefined;
    withPane.clear();
    whereabouts.changed();
    yield* rows.loseSignal;
    return yield* reason;
  });

  const machine: FarMachine = {
    follow,
    hasPane: (key) => withPane.has(key),
    selectPane: (key) =>
      Effect.match(current ? calls.make('select', { key }, SELECT_MS) : Effect.succeed(false), {
        onSuccess: (isSelected) => isSelected === true,
        onFailure: () => false,
      }),
  };
  return machine;
});
