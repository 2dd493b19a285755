import { existsSync, rmSync } from 'node:fs';
import { createClient } from '@open-pets/client';
import { loginEntry } from '@open-pets/host/login-entry';
import type { Machine } from '@open-pets/protocol/paths';
import type { ExtraChange } from '../setup/changes.ts';

/** What turns "start at login" off, if it is on. */
export function endStartAtLogin(machine: Machine): ExtraChange | undefined {
  const { path } = loginEntry(machine, []);
  if (!existsSync(path)) return undefined;
  return {
    preview: `Start at login: delete ${path}`,
    done: 'OpenPets no longer starts when you log in.',
    async apply() {
      rmSync(path, { force: true });
      // A host that does not answer finds the entry gone at its next start, and follows that.
      await createClient({ localOnly: true })
        .call('settings.update', { startAtLogin: false })
        .catch(() => undefined);
    },
  };
}
