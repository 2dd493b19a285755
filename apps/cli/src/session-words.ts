import { type SessionRow, stateWords } from '@open-pets/protocol';

/** What a status bar says when OpenPets is not running, or does not answer. */
export const HOST_AWAY = 'offline';

export function briefState(row: SessionRow): string {
  return stateWords({ ...row, activity: null, need: null, detail: null });
}

/** Empty where the agent does not tell. */
export function contextUse({ context }: SessionRow): string {
  return typeof context === 'number' ? `${Math.round(context)}%` : '';
}

export function notesOn({ muted, canJump }: SessionRow): string {
  return [muted && 'muted', !canJump && 'no jump'].filter(Boolean).join(', ');
}
