import type { Translate } from '@open-pets/messages';
import type { TrayKey } from '@open-pets/messages/tray';
import type { SessionRow, SessionState } from '@open-pets/protocol';

export type Words = Translate<TrayKey>;

const COUNTS: Record<SessionState, TrayKey> = {
  waiting: 'tray.count.waiting',
  failed: 'tray.count.failed',
  done: 'tray.count.done',
  busy: 'tray.count.busy',
  stale: 'tray.count.stale',
  idle: 'tray.count.idle',
};

const LINES = {
  approval: 'tray.state.approval',
  question: 'tray.state.question',
  plan: 'tray.state.plan',
  unconfirmed: 'tray.state.unconfirmed',
  failed: 'tray.state.failed',
  done: 'tray.state.done',
  busy: 'tray.state.busy',
  stale: 'tray.state.stale',
  idle: 'tray.state.idle',
} as const satisfies Record<string, TrayKey>;

/** Such as "1 needs you, 2 busy". */
export function summaryOf(sessions: readonly SessionRow[], t: Words): string {
  const states = sessions.map(({ state }) => state);
  const parts = [...new Set(states)].map((state) =>
    t(COUNTS[state], { count: states.filter((each) => each === state).length }),
  );
  return parts.join(t('tray.count.separator')) || t('tray.noSessions');
}

/** A session and its state. Without the activity, an open menu is not rebuilt at every tool call. */
export function lineOf({ label, agentName, state, need, detail }: SessionRow, t: Words): string {
  const name = label.includes(agentName) ? label : `${label} (${agentName})`;
  const wait = detail === 'plan' || detail === 'unconfirmed' ? detail : (need ?? 'approval');
  return t(LINES[state === 'waiting' ? wait : state], { name });
}
