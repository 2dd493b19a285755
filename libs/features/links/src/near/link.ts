// One link: it connects, shows what the relay tells, and connects again whenever that ends.
import { hostname } from 'node:os';
import { HostConfig, Sessions, allowance } from '@open-pets/host';
import * as Clock from 'effect/Clock';
import * as Deferred from 'effect/Deferred';
import * as Effect from 'effect/Effect';
import * as Latch from 'effect/Latch';
import type { LinkStatus, StoredLink } from '../store.ts';
import {
  MAX_CALLS_A_MINUTE,
  answerWith,
  makeCalls,
  replyOf,
  tooManyCalls,
} from '../stream/calls.ts';
import { type Call, type FromFar, MAX_ROWS } from '../stream/messages.ts';
import { type Connection, connect } from './connection.ts';
import { heartbeat } from './heartbeat.ts';
import { petCalls } from './pet-calls.ts';
import { LinkDown } from './reasons.ts';
import { keyOf, machineRows } from './rows.ts';

const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 30_000;
const RETRY_FOR_USER_MS = 5 * 60_000;
/** A connection that has lasted this long was a good one, and the next retry is a first one. */
const STEADY_MS = 10_000;
const SELECT_MS = 5_000;

const tooManyRows = new LinkDown({ message: `The relay sent more than ${MAX_ROWS} rows.` });

export interface Link {
  status(): LinkStatus;
  /** Ends as the first attempt does: with every row listed, or with the reason why not. */
  firstAttempt: Effect.Effect<void, LinkDown>;
  retry(): void;
  /** Selects a row's pane on its own machine. False when that was not done. */
  selectPane(key: string): Effect.Effect<boolean>;
}

/** The link runs until the scope closes. */
export const startLink = Effect.fnUntraced(function* (
  { name, command }: StoredLink,
  onStatus: () => void,
) {
  const { machine } = yield* HostConfig;
  const rows = yield* machineRows(name);
  const methods = yield* petCalls(name);
  const firstAttempt = yield* Deferred.make<void, LinkDown>();
  const retryAsked = yield* Latch.make();
  const admitsCall = allowance(MAX_CALLS_A_MINUTE);
  /** Outcomes that the user has seen here, by key, for as long as the far side still shows them. */
  const seen = new Map<string, number>();
  let status: LinkStatus = { state: 'connecting' };
  let connection: Connection | undefined;
  const calls = makeCalls((call) => connection?.send(call));

  function setStatus(next: LinkStatus): void {
    status = next;
    onStatus();
  }

  yield* (yield* Sessions).onUpdate(({ before, after }) => {
    if (after?.machine !== name || after.seen === undefined || after.seen === before?.seen) return;
    seen.set(keyOf(after), after.seen);
    connection?.send({ type: 'seen', key: keyOf(after), raisedAt: after.seen });
  });

  const answer = Effect.fnUntraced(function* (call: Call) {
    const isAdmitted = admitsCall(name, yield* Clock.currentTimeMillis);
    return yield* replyOf(
      call.id,
      isAdmitted ? answerWith(methods, call) : Effect.fail(tooManyCalls),
    );
  });

  function follow({ receive, send }: Connection): Effect.Effect<never, LinkDown> {
    const pulse = heartbeat(() => send({ type: 'ping' }));
    const keys = new Set<string>();
    let version: string | undefined;

    const take = Effect.fnUntraced(function* (message: FromFar) {
      switch (message.type) {
        case 'hello':
          keys.clear();
          version = message.appVersion;
          return send({ type: 'welcome', name, computer: hostname() });
        case 'row': {
          const {
            key,
            status: { raisedAt },
          } = message.row;
          if (keys.add(key).size > MAX_ROWS) return yield* tooManyRows;
          // It was seen while the link was down, and must not come back as news.
          if (raisedAt !== undefined && seen.get(key) === raisedAt) {
            return send({ type: 'seen', key, raisedAt });
          }
          seen.delete(key);
          return yield* rows.show(message.row, message.now, message.speech);
        }
        case 'gone':
          keys.delete(message.key);
          seen.delete(message.key);
          return yield* rows.remove(message.key);
        case 'listed':
          for (const key of seen.keys()) if (!keys.has(key)) seen.delete(key);
          yield* rows.keepOnly(keys);
          setStatus({ state: 'connected', version });
          return void (yield* Deferred.succeed(firstAttempt, undefined));
        case 'call':
          return send(yield* answer(message));
        case 'reply':
          return calls.settle(message);
        case 'pong':
          return status.state === 'connected' ? pulse.heard() : undefined;
      }
    });

    const takeAll = Effect.flatMap(receive, (messages) =>
      Effect.forEach(messages, take, { discard: true }),
    );
    return Effect.raceFirst(Effect.forever(takeAll), pulse.run);
  }

  /** Runs the command once. Gives the reason for its end, and how long it was connected. */
  const attempt = Effect.gen(function* () {
    let connectedAt: number | undefined;
    const reason = yield* Effect.gen(function* () {
      connection = yield* connect(command, machine);
      connectedAt = yield* Clock.currentTimeMillis;
      return yield* follow(connection);
    }).pipe(Effect.scoped, Effect.flip);
    connection = undefined;
    const now = yield* Clock.currentTimeMillis;
    return { reason, lastedMs: now - (connectedAt ?? now) };
  });

  const keepConnecting = Effect.gen(function* () {
    for (let delayMs = FIRST_RETRY_MS; ; delayMs = Math.min(2 * delayMs, LONGEST_RETRY_MS)) {
      const { reason, lastedMs } = yield* attempt;
      yield* rows.loseSignal;
      retryAsked.closeUnsafe();
      setStatus({ state: 'down', problem: reason.message });
      yield* Deferred.fail(firstAttempt, reason);
      if (lastedMs >= STEADY_MS) delayMs = FIRST_RETRY_MS;
      yield* Effect.timeoutOption(retryAsked.await, reason.needsUser ? RETRY_FOR_USER_MS : delayMs);
    }
  });
  yield* Effect.forkScoped(keepConnecting);

  const link: Link = {
    status: () => status,
    firstAttempt: Deferred.await(firstAttempt),
    retry() {
      if (status.state !== 'down') return;
      setStatus({ state: 'connecting' });
      retryAsked.openUnsafe();
    },
    selectPane: (key) =>
      Effect.match(connection ? calls.make('select', { key }, SELECT_MS) : Effect.succeed(false), {
        onSuccess: (isSelected) => isSelected === true,
        onFailure: () => false,
      }),
  };
  return link;
});
