import type { Reply } from './wire.ts';

export type HostOutcome =
  | { kind: 'stopped' }
  | { kind: 'already-running'; discoveryPath: string }
  | { kind: 'failed'; message: string };

/** What `dist/host.cjs` exports as `runHost`. It runs until `signal` aborts or `host.stop` is called. */
export type HostRunner = (options: {
  signal: AbortSignal;
  onReady(): void;
}) => Promise<HostOutcome>;

/** What each `dist/*without-host.cjs` exports as `runHandler`. It answers as the host would. */
export type HandlerRunner = (method: string, params: unknown) => Promise<Reply>;
