export type HostOutcome =
  | { kind: 'stopped' }
  | { kind: 'already-running'; discoveryPath: string }
  | { kind: 'failed'; message: string };

/** What `dist/host.cjs` exports as `runHost`. It runs until `signal` aborts or `host.stop` is called. */
export type HostRunner = (options: {
  signal: AbortSignal;
  onReady(): void;
}) => Promise<HostOutcome>;
