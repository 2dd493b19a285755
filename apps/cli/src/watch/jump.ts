import { createClient } from '@open-pets/client';
import { FOCUS_TIMEOUT_MS, type FocusResult } from '@open-pets/protocol';

export function jump(id: string | undefined): Promise<FocusResult> {
  const client = createClient({ localOnly: true, timeoutMs: FOCUS_TIMEOUT_MS });
  return client.call('sessions.focus', { id });
}
