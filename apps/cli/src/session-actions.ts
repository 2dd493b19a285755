// What a command, or a key in `watch`, can do to a row.
import type { Client } from '@open-pets/client';
import {
  FOCUS_TIMEOUT_MS,
  type FocusResult,
  type ParamsOf,
  type SessionRow,
} from '@open-pets/protocol';

/** What was done, for a person, and the fields that `--json` adds for a script. */
export interface Done {
  words: string;
  fields?: object;
}

/** Jumps to the session of that name, or to the one that the host picks. */
export function jump(client: Client, target: ParamsOf<'sessions.focus'>): Promise<FocusResult> {
  return client.call('sessions.focus', target, { timeoutMs: FOCUS_TIMEOUT_MS });
}

export async function markSeen(client: Client, { id, label, state }: SessionRow): Promise<Done> {
  if (state !== 'done' && state !== 'failed') {
    return { words: `${label} is neither done nor failed, so it stays as it is.` };
  }
  await client.call('sessions.seen', { id });
  return { words: `Marked ${label} as seen.` };
}

export async function dismiss(client: Client, { id, label }: SessionRow): Promise<Done> {
  await client.call('sessions.dismiss', { id });
  return { words: `Dismissed ${label} until it is heard from again.` };
}

export async function setMuted(client: Client, row: SessionRow, muted: boolean): Promise<Done> {
  await client.call('sessions.mute', { id: row.id, muted });
  const words = muted ? `Muted ${row.label}. It raises no alerts.` : `${row.label} alerts again.`;
  return { words, fields: { muted } };
}

export async function rename(client: Client, row: SessionRow, name: string): Promise<Done> {
  const { label } = await client.call('sessions.rename', { id: row.id, name });
  return { words: `Its label is now ${label}.`, fields: { label } };
}
