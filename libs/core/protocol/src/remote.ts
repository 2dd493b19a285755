import type { Reaction } from './reactions.ts';
import type { SessionOrigin, SessionState } from './sessions.ts';

export const REMOTE_PROTOCOL = 'openpets-remote';
export const REMOTE_VERSION = 1;
/** The longest line, in either direction. */
export const MAX_REMOTE_BYTES = 4_096;

export const REMOTE_TOKEN_PATTERN = /^[\w-]{43,256}$/;
export const REMOTE_CLIENT_ID_PATTERN = /^[\w-]{1,120}$/;

export type RemoteErrorCode =
  | 'invalid_request'
  | 'invalid_version'
  | 'unknown_method'
  | 'unauthorized'
  | 'forbidden'
  | 'invalid_params'
  | 'rate_limited'
  | 'request_failed';

/** The ranges that remote mode may use, in words, for error messages. */
export const REMOTE_RANGES = 'a loopback, private, link-local or CGNAT IPv4 address';

/**
 * What kind of address this is, or `undefined` for one that remote mode never binds, accepts or
 * calls. Only the canonical spelling counts, since others mean different things to different tools.
 */
export function addressKind(address: string): 'loopback' | 'network' | undefined {
  const parts = address.split('.');
  const isOctet = (part: string): boolean => /^(0|[1-9]\d{0,2})$/.test(part) && Number(part) < 256;
  if (parts.length !== 4 || !parts.every(isOctet)) return undefined;

  const [first, second = 0] = parts.map(Number);
  if (first === 127) return 'loopback';
  const isAllowed =
    first === 10 ||
    (first === 172 && second >= 16 && second <= 31) ||
    (first === 192 && second === 168) ||
    (first === 169 && second === 254) ||
    (first === 100 && second >= 64 && second <= 127);
  return isAllowed ? 'network' : undefined;
}

export function isPort(port: number): boolean {
  return Number.isInteger(port) && port >= 1 && port <= 65_535;
}

/** The state that a reaction puts a paired client's row in. A wave is only a gesture. */
export function stateOfReaction(reaction: Reaction): Exclude<SessionState, 'stale'> | undefined {
  switch (reaction) {
    case 'waving':
      return undefined;
    case 'idle':
    case 'waiting':
      return reaction;
    case 'success':
    case 'celebrating':
      return 'done';
    case 'error':
      return 'failed';
    default:
      return 'busy';
  }
}

/** Removes all that names a project, process, terminal or pet, which remote mode never sends. */
export function withoutNames<Sent extends SessionOrigin>(sent: Sent): Sent {
  const { project, branch, name, pid, pidSpace, terminal, pet, ...rest } = sent;
  return rest as Sent;
}

export interface PairedClient {
  clientId: string;
  name: string;
  canSay: boolean;
  pairedAt: number;
  lastSeenAt?: number;
}

export interface RemoteView {
  enabled: boolean;
  bind?: string;
  port?: number;
  /** Why the listener is not up although it is enabled. */
  problem?: string;
  clients: PairedClient[];
}

/** Shown once: only the token's hash is kept. */
export interface Pairing {
  endpoint: string;
  clientId: string;
  token: string;
  /** Ready to paste: the tunnel to open here, and the variables to set there. */
  sshCommand?: string;
  environment: string;
}
