// The session model. Read `machine.ts` first: the rest feeds it, or shows what it has worked out.
export {
  type Conversation,
  NEW_CONVERSATION,
  UNCONFIRMED_AFTER_MS,
  statusOf,
} from './conversation.ts';
export { WINDOW_MS, conversationOf } from './history.ts';
export {
  type FromLink,
  type ProcessId,
  conversationId,
  freeRowId,
  processOf,
  rowOfProcess,
  seenFrom,
} from './identity.ts';
export { advance } from './machine.ts';
export { latestFacts } from './origin.ts';
export { DEMO_SESSION_PREFIX, OUTCOME_STAYS_MS, isDemo, isShortHeadlessRun } from './outcome.ts';
export type { Label, Session } from './record.ts';
export {
  REACTION_OF_STATE,
  type RowStatus,
  byUrgency,
  isListed,
  reactionOf,
  rowStatusOf,
} from './rows.ts';
export {
  SILENCE_WITHOUT_PROCESS,
  type SessionAction,
  newSession,
  reduceSession,
} from './session.ts';
export { type SessionVersion1, sessionFromVersion1 } from './version-1.ts';
