import type { Reaction, SessionEvent } from '@open-pets/protocol';
import { isAlive } from '@open-pets/protocol/processes';
import { debug } from '../errors.ts';
import type { ExchangeOptions } from '../exchange.ts';
import { digestFile } from './digest-file.ts';
import { type Digest, absorb, afterSending, emptyDigest } from './digest.ts';

const RETRY_MS = 3_000;
/** Leaves a hook the time to save the digest before its deadline. */
const HOOK_SEND_TIMEOUT_MS = 400;

type SendReaction = (reaction: Reaction, options: ExchangeOptions) => Promise<unknown>;
export type Relay = (event: SessionEvent, options: ExchangeOptions) => Promise<void>;

function absorbNow(digest: Digest, event: SessionEvent): Digest {
  const moment = { now: Date.now(), isAlive };
  try {
    return absorb(digest, event, moment);
  } catch {
    // A damaged file must not silence every later event.
    return absorb(emptyDigest(), event, moment);
  }
}

/**
 * Reports sessions as reactions. A change of state that does not get through stays owed: the next
 * event carries it, and a process that lives on tries again by itself. Only a sender that does not
 * wait for answers is told of a failure.
 */
export function createRelay(path: string, send: SendReaction): Relay {
  const update = digestFile(path);
  let retry: NodeJS.Timeout | undefined;

  async function relay(event: SessionEvent | undefined, options: ExchangeOptions): Promise<void> {
    const timeoutMs = options.skipReply ? HOOK_SEND_TIMEOUT_MS : options.timeoutMs;
    let failure: unknown;
    clearTimeout(retry);

    await update(async (previous) => {
      const digest = event ? absorbNow(previous, event) : previous;
      const sent = event || digest.owed ? afterSending(digest, Date.now()) : undefined;
      if (!sent) return digest;
      try {
        await send(digest.wanted, { ...options, timeoutMs });
        return sent;
      } catch (error) {
        failure = error;
        return digest;
      }
    });

    if (failure === undefined) return;
    if (options.skipReply) throw failure;
    debug(failure);
    retry = setTimeout(() => void relay(undefined, { ...options, unref: true }), RETRY_MS).unref();
  }

  return relay;
}
