import type { Machine } from '@open-pets/protocol/paths';
import { pidSpace } from '@open-pets/protocol/processes';
import type { Sender } from './events.ts';
import { branchOf } from './git-branch.ts';
import { terminalIds } from './terminal-ids.ts';

/**
 * What a process can tell of its sessions from where it runs. One that serves several terminals has
 * the variables of the first, so it tells nothing that comes from those.
 */
export function surroundings(
  env: Machine['env'],
  sharedProcess = false,
): Omit<Sender, 'agent' | 'at'> {
  const own = sharedProcess ? {} : { terminal: terminalIds(env), name: env.OPENPETS_LABEL };
  return { ...own, pidSpace: pidSpace(), branchOf };
}
