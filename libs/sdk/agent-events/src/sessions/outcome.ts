// What becomes of a finished turn that the user has not seen.
import type { Session } from './record.ts';

export const OUTCOME_STAYS_MS = 24 * 60 * 60_000;
const SHORT_RUN_MS = 60_000;

/** Whoever started such a run is still waiting at their prompt, or is a script. */
export function isShortHeadlessRun({ headless, began, status }: Session): boolean {
  if (!headless || began === undefined || status.raisedAt === undefined) return false;
  return status.raisedAt - began < SHORT_RUN_MS;
}

/** The demo plays real agents, so its sessions are told apart by their ids. They leave no trace. */
export const DEMO_SESSION_PREFIX = 'openpets-demo:';

export function isDemo({ session }: Pick<Session, 'session'>): boolean {
  return session.startsWith(DEMO_SESSION_PREFIX);
}

/** Whether the row stays on the list, until it is seen, although its agent has gone. */
export function outlivesAgent(session: Session): boolean {
  const { state, wasQuit } = session;
  if (wasQuit || isDemo(session)) return false;
  return state === 'failed' || (state === 'done' && !isShortHeadlessRun(session));
}
