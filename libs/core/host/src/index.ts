export { HostConfig } from './config.ts';
export { AlreadyRunning, StartError } from './errors.ts';
export { hostCore, startHost } from './host.ts';
export { Router } from './router.ts';
export { View } from './view.ts';
export type { Session } from './sessions/model.ts';
export { type SessionAction, newSession, reduceSession, sessionId } from './sessions/reducer.ts';
export { isListed, statusOf } from './sessions/rows.ts';
