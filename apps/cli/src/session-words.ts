import { type Detail, type SessionRow, stateWords } from '@open-pets/protocol';

/** The details whose names alone would say too little. */
const DETAIL_WORDS: Partial<Record<Detail, string>> = {
  background: 'task still running',
  plan: 'plan awaits review',
};

export function briefState(row: SessionRow): string {
  return stateWords({ ...row, activity: null, need: null, detail: null });
}

export function fullState(row: SessionRow): string {
  const detail = row.detail && DETAIL_WORDS[row.detail];
  return detail ? `${briefState(row)}: ${detail}` : stateWords(row);
}

/** Empty where the agent does not tell. */
export function contextUse({ context }: SessionRow): string {
  return typeof context === 'number' ? `${Math.round(context)}%` : '';
}
