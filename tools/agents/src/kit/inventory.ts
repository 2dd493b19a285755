import { describe } from 'vitest';
import { isOffline } from '../offline.ts';
import {
  INVENTORY_VARIABLE,
  type Installed,
  type Inventory,
  type ProgramId,
  programOf,
} from '../programs.ts';

const HOW_TO_RUN = 'Run real agents through `npm run test:agents`.';

function lookUp(id: ProgramId): Installed | undefined {
  const inventory = process.env[INVENTORY_VARIABLE];
  if (!inventory) throw new Error(`Nothing is installed. ${HOW_TO_RUN}`);
  const found = (JSON.parse(inventory) as Inventory)[id];
  return found && 'path' in found ? found : undefined;
}

/** The pinned copy of a program. It is handed out only where it cannot reach a network. */
export function program(id: ProgramId): Installed {
  const found = lookUp(id);
  if (!found) throw new Error(`${programOf(id).title} is not installed. Use describeAgent.`);
  if (!isOffline()) throw new Error(`This process can reach a network. ${HOW_TO_RUN}`);
  return found;
}

/** Groups tests under the agent's line of the summary, and skips them if it cannot run. */
export function describeAgent(id: ProgramId, tests: () => void): void {
  describe.skipIf(!lookUp(id))(programOf(id).title, tests);
}
