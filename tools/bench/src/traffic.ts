import type { SessionChange } from '@open-pets/protocol';
import type { RunningHost } from '@open-pets/testing';

/** One turn with an edit, an approval and a test run. It ends as `done`. */
export const TURN: readonly SessionChange[] = [
  { kind: 'prompt' },
  { kind: 'tool-start', call: 'edit', activity: 'editing' },
  { kind: 'tool-end', calls: ['edit'] },
  { kind: 'tool-start', call: 'test', activity: 'testing' },
  { kind: 'wait', call: 'test', need: 'approval' },
  { kind: 'resume' },
  { kind: 'tool-end', calls: ['test'] },
  { kind: 'progress' },
  { kind: 'progress' },
  { kind: 'done' },
];

/** The event that comes at `step` in a session's endless run of turns. */
export function eventAt(session: number, step: number, change = TURN[step % TURN.length]): object {
  return {
    ...change,
    agent: 'claude',
    session: `session-${session}`,
    turn: `turn-${Math.floor(step / TURN.length)}`,
    project: `project-${session}`,
    pid: process.pid,
    at: performance.timeOrigin + performance.now(),
  };
}

export function sendStep(host: RunningHost, ...step: Parameters<typeof eventAt>): Promise<unknown> {
  return host.call('session.event', eventAt(...step));
}

/** Adds sessions that stand at various points of a turn. */
export async function fillSessions(host: RunningHost, count: number): Promise<void> {
  for (let session = 0; session < count; session++) {
    for (let step = 0; step <= session % TURN.length; step++) await sendStep(host, session, step);
  }
}

/** Opens the event stream as a page does. The caller reads its body, or does not. */
export async function openPage(host: RunningHost, signal: AbortSignal): Promise<Response> {
  const { origin, searchParams } = new URL(await host.url('pet'));
  const body = JSON.stringify({ ticket: searchParams.get('ticket') });
  const redeemed = await fetch(`${origin}/api/ticket`, { method: 'POST', body });
  const { secret } = (await redeemed.json()) as { secret: string };
  return fetch(`${origin}/api/events?heartbeat`, {
    headers: { 'x-openpets-secret': secret },
    signal,
  });
}

/** Opens a page that reads all it is sent, until `signal` aborts. */
export async function openReadingPage(host: RunningHost, signal: AbortSignal): Promise<void> {
  const { body } = await openPage(host, signal);
  body?.pipeTo(new WritableStream()).catch(() => undefined);
}
