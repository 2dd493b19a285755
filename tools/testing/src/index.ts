export { RunningHost } from './host.ts';
export { type Child, type Finished, waitFor } from './process.ts';
export { CLI, DIST, type RunOptions, Sandbox } from './sandbox.ts';
export { RemotePeer, freePort, pairWith } from './remote.ts';
