import { uptime } from 'node:os';
import type { Session } from '@open-pets/agent-events/sessions';

export function bootTime(now: number): number {
  return now - uptime() * 1000;
}

/** A logged session as the next host takes it over. */
export function afterRestart(session: Session, now: number): Session {
  if (session.machine) return { ...session, hasNoSignal: true };
  // A process is checked by its start time. With none, the time of the boot tells that the agent is gone.
  const isFinished = session.status.state === 'done' || session.status.state === 'failed';
  if (session.pid === undefined && !isFinished && session.heard < bootTime(now)) {
    return { ...session, reporter: undefined, ended: session.ended ?? session.heard };
  }
  // It was the host that was silent. The reporter gets its usual time to be heard again.
  return session.reporter ? { ...session, heard: now } : session;
}
