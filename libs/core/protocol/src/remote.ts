import type { Empty, Method } from './wire.ts';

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

export interface RemoteMethods {
  /** An address other than loopback needs `acknowledgeUnencrypted`. */
  'remote.enable': Method<
    { bind: string; port: number; acknowledgeUnencrypted?: boolean },
    RemoteView
  >;
  'remote.disable': Method<Empty, RemoteView>;
  'remote.list': Method<Empty, RemoteView>;
  'remote.pair': Method<{ name: string; canSay: boolean }, Pairing>;
  'remote.rotate': Method<{ clientId: string }, Pairing>;
  'remote.revoke': Method<{ clientId: string }, RemoteView>;
}
