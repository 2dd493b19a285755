import { type CooldownLog, coolingDown } from '@open-pets/agent-events';
import {
  type Reaction,
  type SessionEvent,
  type SessionReport,
  stateOfReaction,
  withoutNames,
} from '@open-pets/protocol';
import { cacheFile } from '../cache-file.ts';
import { ClientError } from '../errors.ts';
import { opaque } from '../events.ts';
import type { CallOptions } from '../transport.ts';
import { plainReaction } from './plain-reactions.ts';
import { request } from './request.ts';
import type { RemoteTarget } from './target.ts';

const ASK_AGAIN_MS = 60_000;

type Sent = SessionEvent | SessionReport;

/** What this machine's hooks remember of a remote host. */
interface HostNotes {
  /** When the host was last asked whether it takes sessions. */
  askedAt: number;
  takesSessions: boolean;
  /** For a host that does not: the last reaction sent, and when each was. */
  last: Reaction;
  cooldowns: CooldownLog;
}

function paramsOf(sent: Sent): object {
  if (!('status' in sent)) return { event: withoutNames(sent), ageMs: Date.now() - sent.at };
  // A reporter's id starts with its pid.
  const reporter = { ...sent.reporter, id: opaque(sent.reporter.id) };
  return { report: { ...withoutNames(sent), reporter } };
}

/** Sends a session's news with no names in it, or as a plain reaction to a host that knows no sessions. */
export function sessionSender(
  target: RemoteTarget,
  notesPath: string,
): (sent: Sent, options: CallOptions) => Promise<void> {
  const file = cacheFile<HostNotes>(notesPath);
  const lastOfSession = new Map<string, Reaction>();

  /** A change of state is always sent. Within a state, each reaction has its cooldown. */
  async function react(sent: Sent, options: CallOptions): Promise<void> {
    const reaction = plainReaction(sent);
    const isRepeat = reaction === lastOfSession.get(sent.session);
    if (reaction && !isRepeat) {
      const { last, ...notes } = file.read();
      const cooldowns: CooldownLog = { ...notes.cooldowns };
      const isCooling = coolingDown(cooldowns, `reaction:${reaction}`, Date.now());
      if (!isCooling || !last || stateOfReaction(last) !== stateOfReaction(reaction)) {
        await request(target, 'pet.react', { reaction }, options);
        file.write({ ...notes, last: reaction, cooldowns });
      }
      lastOfSession.set(sent.session, reaction);
    }
    if ('isOver' in sent && sent.isOver) lastOfSession.delete(sent.session);
  }

  return async (sent, options) => {
    const now = Date.now();
    const { askedAt = 0, takesSessions, ...notes } = file.read();
    const asks = Math.abs(now - askedAt) >= ASK_AGAIN_MS;
    if (!asks && !takesSessions) return react(sent, options);

    let failure: ClientError | undefined;
    await request(target, 'session.update', paramsOf(sent), options).catch(
      (error: ClientError) => (failure = error),
    );

    const isUnknown = failure?.code === 'unknown_method';
    if (isUnknown || (asks && !failure)) {
      file.write({ ...notes, askedAt: now, takesSessions: !isUnknown });
    }
    if (isUnknown) return react(sent, options);
    // A reporter or the courier tries again when a host is away.
    if (failure?.code === 'rate_limited') throw new ClientError('unavailable', failure.message);
    if (failure) throw failure;
  };
}
