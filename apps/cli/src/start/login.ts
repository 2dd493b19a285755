import { existsSync, rmSync } from 'node:fs';
import { createClient } from '@open-pets/client';
import { loginEntry } from '@open-pets/host/login-entry';
import type { Machine } from '@open-pets/protocol/paths';
import type { MachineChange } from '../setup/changes.ts';

/** What turns "start at login" off, if it is on. */
export function endStartAtLogin(machine: Machine): MachineChange | undefined {
  const { path } = loginEntry(machine, []);
  if (!existsSync(path)) return undefined;
  return {
    preview: `Start at login: delete ${path}`,
    async apply() {
      rmSync(path, { force: true });
      // A host that does not answer finds the entry gone at its next start, and follows that.
      await createClient({ localOnly: true })
        .call('settings.update', { startAtLogin: false })
        .catch(() => undefined);
      return 'OpenPets no longer starts when you log in.';
    },
  };
}
