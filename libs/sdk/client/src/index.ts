export type { Reaction, SessionChange, SessionRow } from '@open-pets/protocol';
export { type Client, type ClientOptions, type SayOptions, createClient } from './client.ts';
export { ClientError, HostRefusal } from './errors.ts';
export { type Report, terminalIds, toEvent } from './events.ts';
export { type LeaseKeeper, createLeaseKeeper } from './lease-keeper.ts';
export type { RemoteCredentials } from './remote/target.ts';
export { type Reporter, type ReporterOptions, createReporter } from './reporter.ts';
export type { CallOptions, Transport } from './transport.ts';
export { readDiscovery } from './discovery.ts';
