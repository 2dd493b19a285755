import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** A session's own folder, for an agent that groups them below `root` under names of its own making. */
export function sessionFolder(root: string, session: string): string | undefined {
  const groups = existsSync(root) ? readdirSync(root) : [];
  return groups.map((group) => join(root, group, session)).find((folder) => existsSync(folder));
}
