import { checkSpeech } from '@open-pets/agent-events';
import {
  type Lease,
  type LeaseRequest,
  REACTIONS,
  type Reaction,
  type ResultOf,
  type SessionRow,
  type Shown,
  isReaction,
} from '@open-pets/protocol';
import { ClientError, HostRefusal } from './errors.ts';
import { type TransportOptions, selectTransport } from './select-transport.ts';
import type { CallOptions, Transport } from './transport.ts';

export type ClientOptions = TransportOptions & CallOptions;

export interface SayOptions {
  reaction?: Reaction;
  leaseId?: string;
}

export interface Unavailable {
  ok: false;
  appRunning: false;
  unavailableReason: string;
}

export interface Client {
  readonly transport: Transport['kind'];
  /** Any method of the host. */
  call: Transport['call'];
  /** Never rejects: a stopped host is an answer. */
  status(options?: { leaseId?: string }): Promise<ResultOf<'status'> | Unavailable>;
  react(reaction: Reaction, options?: { leaseId?: string }): Promise<Shown>;
  /** A refused line is never sent, but the reaction that came with it still is. */
  say(message: string, options?: SayOptions): Promise<Shown>;
  sessions(): Promise<SessionRow[]>;
  acquireLease(request?: LeaseRequest): Promise<Lease>;
  heartbeatLease(leaseId: string): Promise<ResultOf<'lease.heartbeat'>>;
  releaseLease(leaseId: string): Promise<ResultOf<'lease.release'>>;
}

/** Throws for a remote configuration that is partial or wrong. */
export function createClient(options: ClientOptions = {}): Client {
  const transport = selectTransport(options);
  const { timeoutMs, unref } = options;
  const call: Transport['call'] = (method, params, overrides) =>
    transport.call(method, params, { timeoutMs, unref, ...overrides });

  const react: Client['react'] = async (reaction, { leaseId } = {}) => {
    if (!isReaction(reaction)) {
      throw new ClientError('invalid_reaction', `The reactions are: ${REACTIONS.join(', ')}.`);
    }
    return call('pet.react', { reaction, leaseId });
  };

  const refusedLine = transport.kind === 'remote' ? 'invalid_remote_message' : 'invalid_params';
  const say: Client['say'] = async (message, { reaction, leaseId } = {}) => {
    try {
      const check = checkSpeech(message);
      if (!check.ok) throw new ClientError(refusedLine, check.reason);
      return await call('pet.say', { message: check.message, reaction, leaseId });
    } catch (error) {
      const onlyTheLine =
        !(error instanceof HostRefusal) &&
        [refusedLine, 'forbidden'].includes((error as ClientError).code);
      // The refusal is what the caller needs to hear, even when the host is away too.
      if (reaction && onlyTheLine) await react(reaction, { leaseId }).catch(() => undefined);
      throw error;
    }
  };

  return {
    transport: transport.kind,
    call,
    react,
    say,
    status: ({ leaseId } = {}) =>
      call('status', { leaseId }).catch((error: ClientError) => ({
        ok: false,
        appRunning: false,
        unavailableReason: error.message,
      })),
    sessions: async () => (await call('sessions.list', {})).sessions,
    acquireLease: (request = {}) => call('lease.acquire', request),
    heartbeatLease: (leaseId) => call('lease.heartbeat', { leaseId }),
    releaseLease: (leaseId) => call('lease.release', { leaseId }),
  };
}
