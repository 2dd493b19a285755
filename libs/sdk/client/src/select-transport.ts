import { thisMachine } from '@open-pets/protocol/paths';
import { type LocalOptions, localTransport } from './local-transport.ts';
import { type RemoteOptions, remoteTarget } from './remote/target.ts';
import { remoteTransport } from './remote/transport.ts';
import type { Transport } from './transport.ts';

export interface TransportOptions extends LocalOptions, RemoteOptions {
  /** Ignores any remote configuration. */
  localOnly?: boolean;
}

/** Throws for a remote configuration that is partial or wrong: it never falls back to local. */
export function selectTransport(options: TransportOptions = {}): Transport {
  const target = options.localOnly ? undefined : remoteTarget(options, options.env ?? process.env);
  return target ? remoteTransport(target, thisMachine(options.env)) : localTransport(options);
}
