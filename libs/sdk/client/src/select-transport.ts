import { type LocalOptions, localTransport } from './local-transport.ts';
import type { Transport } from './transport.ts';

export interface TransportOptions extends LocalOptions {
  /** Ignores any remote configuration. */
  localOnly?: boolean;
}

export function selectTransport(options: TransportOptions = {}): Transport {
  return localTransport(options);
}
