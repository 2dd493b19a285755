// One link: it connects, follows the relay, and connects again whenever that ends.
import { HostConfig } from '@open-pets/host';
import * as Clock from 'effect/Clock';
import * as Deferred from 'effect/Deferred';
import * as Effect from 'effect/Effect';
import * as Latch from 'effect/Latch';
import type { LinkStatus, StoredLink } from '../store.ts';
import { connect } from './connection.ts';
import { type FarMachine, farMachine } from './far-machine.ts';
import type { LinkDown } from './reasons.ts';

const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 30_000;
const RETRY_FOR_USER_MS = 5 * 60_000;
/** A connection that has lasted this long was a good one, and the next retry is a first one. */
const STEADY_MS = 10_000;

export interface Link extends Pick<FarMachine, 'hasPane' | 'selectPane'> {
  status(): LinkStatus;
  /** Ends as the first attempt does: with every row listed, or with the reason why not. */
  firstAttempt: Effect.Effect<void, LinkDown>;
  retry(): void;
}

/** The link runs until the scope closes. */
export const startLink = Effect.fnUntraced(function* (
  { name, command }: StoredLink,
  onStatus: () => void,
) {
  const { machine } = yield* HostConfig;
  const { follow, hasPane, selectPane } = yield* farMachine(name);
  const firstAttempt = yield* Deferred.make<void, LinkDown>();
  const retryAsked = yield* Latch.make();
  let status: LinkStatus = { state: 'connecting' };

  function setStatus(next: LinkStatus): void {
    status = next;
    onStatus();
  }

  function onListed(version: string): void {
    setStatus({ state: 'connected', version });
    Deferred.doneUnsafe(firstAttempt, Effect.void);
  }

  /** Runs the command once. Gives the reason for its end, and how long it was connected. */
  const attempt = Effect.gen(function* () {
    let connectedAt: number | undefined;
    const reason = yield* Effect.gen(function* () {
      const connection = yield* connect(command, machine);
      connectedAt = yield* Clock.currentTimeMillis;
      return yield* follow(connection, onListed);
    }).pipe(Effect.scoped, Effect.flip);
    const now = yield* Clock.currentTimeMillis;
    return { reason, lastedMs: now - (connectedAt ?? now) };
  });

  const keepConnecting = Effect.gen(function* () {
    for (let delayMs = FIRST_RETRY_MS; ; delayMs = Math.min(2 * delayMs, LONGEST_RETRY_MS)) {
      const { reason, lastedMs } = yield* attempt;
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
    hasPane,
    selectPane,
  };
  return link;
});
