import { type SessionRow, stateWords } from '@open-pets/protocol';

export function briefState(row: SessionRow): string {
  return stateWords({ ...row, activity: null, need: null, detail: null });
}

/** Empty where the agent does not tell. */
export function contextUse({ context }: SessionRow): string {
  return typeof context === 'number' ? `${Math.round(context)}%` : '';
}
