import { isAlive } from '@open-pets/protocol/processes';
import { debug } from '../errors.ts';
import type { ExchangeOptions } from '../exchange.ts';
import { digestFile } from './digest-file.ts';
import { type Digest, type Sent, absorb, afterSending, emptyDigest } from './digest.ts';

const RETRY_MS = 3_000;
/** Leaves a hook the time to save the digest before its deadline. */
const HOOK_SEND_TIMEOUT_MS = 400;

type Send = (digest: Digest, options: ExchangeOptions) => Promise<unknown>;
export type Relay = (event: Sent, options: ExchangeOptions) => Promise<void>;

function absorbNow(digest: Digest, event: Sent): Digest {
  const moment = { now: Date.now(), isAlive };
  try {
    return absorb(digest, event, moment);
  } catch {
    // A damaged file must not silence every later event.
    return absorb(emptyDigest(), event, moment);
  }
}

/**
 * Reports sessions as reactions. One that does not get through stays owed: the next
 * event carries it, and a process that lives on tries again by itself. Only a sender that does not
 * wait for answers is told of a failure.
 */
export function createRelay(path: string, send: Send): Relay {
  const file = digestFile(path);
  let retry: NodeJS.Timeout | undefined;

  async function relay(event: Sent | undefined, options: ExchangeOptions): Promise<void> {
    const timeoutMs = options.skipReply ? HOOK_SEND_TIMEOUT_MS : options.timeoutMs;
    let failure: unknown;
    clearTimeout(retry);

    await file.inTurn(async () => {
      const digest = event ? absorbNow(file.read(), event) : file.read();
      if (!event && !digest.owed) return;
      const sent = afterSending(digest, Date.now());
      // Saved first: on a slow link the next sender takes its turn before the answer comes.
      file.write(sent ?? digest);
      if (!sent) return;
      try {
        await send(digest, { ...options, timeoutMs });
      } catch (error) {
        failure = error;
        file.write({ ...file.read(), owed: true });
      }
    });

    if (failure === undefined) return;
    if (options.skipReply) throw failure;
    debug(failure);
    retry = setTimeout(() => void relay(undefined, { ...options, unref: true }), RETRY_MS).unref();
  }

  return relay;
}
