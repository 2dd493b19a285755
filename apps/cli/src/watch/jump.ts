import { createClient } from '@open-pets/client';
import { FOCUS_TIMEOUT_MS, type FocusResult } from '@open-pets/protocol';

/** Jumps to the session of that name, or to the one that the host picks. */
export function jump(where: { id?: string; next?: boolean }): Promise<FocusResult> {
  const client = createClient({ localOnly: true, timeoutMs: FOCUS_TIMEOUT_MS });
  return client.call('sessions.focus', where);
}
