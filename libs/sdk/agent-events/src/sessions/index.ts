// The session model. The host runs it, and so does a remote sender, which may only send reactions.
export { LATE_MS } from './lateness.ts';
export type { Ending, Session } from './model.ts';
export {
  SILENCE_WITHOUT_PROCESS,
  type SessionAction,
  newSession,
  reduceSession,
  sessionId,
} from './reducer.ts';
export { type SessionStatus, byUrgency, isListed, reactionOf, statusOf } from './rows.ts';
