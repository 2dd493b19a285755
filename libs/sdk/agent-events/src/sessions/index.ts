// The session model. The host runs it, and so does a remote sender, which may only send reactions.
export type { Ending, Session } from './model.ts';
export { type SessionAction, newSession, reduceSession, sessionId } from './reducer.ts';
export { type SessionStatus, byUrgency, isListed, reactionOf, statusOf } from './rows.ts';
