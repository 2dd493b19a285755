import type { Detail, SessionRow, SessionState } from './sessions.ts';

const STATE_WORDS: Record<SessionState, string> = {
  waiting: 'needs you',
  failed: 'failed',
  done: 'done',
  busy: 'busy',
  stale: 'no signal',
  idle: 'idle',
};

/** The details whose names alone would say too little. */
const DETAIL_WORDS: Partial<Record<Detail, string>> = {
  background: 'task still running',
  plan: 'plan awaits review',
  unconfirmed: 'unless answered',
};

export function stateWords({ state, activity, need, detail }: SessionRow): string {
  const more = detail ? (DETAIL_WORDS[detail] ?? detail) : (activity ?? need);
  return more ? `${STATE_WORDS[state]}: ${more}` : STATE_WORDS[state];
}

export function durationWords(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds}s`;
  return minutes < 60 ? `${minutes}m` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

/** One line for a status bar, such as "1 needs you, 2 busy". */
export function summaryLine(rows: readonly SessionRow[]): string {
  const counts = new Map<SessionState, number>();
  for (const { state } of rows) counts.set(state, (counts.get(state) ?? 0) + 1);
  const parts = [...counts].map(([state, count]) =>
    state === 'waiting' && count > 1 ? `${count} need you` : `${count} ${STATE_WORDS[state]}`,
  );
  return parts.join(', ') || 'no sessions';
}
