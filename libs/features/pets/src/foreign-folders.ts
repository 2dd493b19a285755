import { join } from 'node:path';
import { type Machine, appConfigFolder } from '@open-pets/protocol/paths';

/** Where other programs keep pets. They are only ever read. */
export function foreignFolders(machine: Machine): string[] {
  const { home, env } = machine;
  const codex = env.CODEX_HOME || join(home, '.codex');
  return [
    join(codex, 'pets'),
    join(codex, 'avatars'),
    join(home, '.petdex', 'pets'),
    join(env.OPENPETS_USER_DATA || join(appConfigFolder(machine), 'OpenPets'), 'pets'),
  ];
}
