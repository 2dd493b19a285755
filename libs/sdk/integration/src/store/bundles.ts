import { existsSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writePrivateFile } from '@open-pets/config/own-files';
import { type Bundle, type Installation, sourcePath, stablePath } from '../launch.ts';

/** The files of a bundle, relative to it. A bundle that is one file has the empty name. */
function filesIn(root: string): string[] {
  if (!existsSync(root)) return [];
  if (!statSync(root).isDirectory()) return [''];
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => statSync(join(root, name)).isFile());
}

/** The files whose copy at the stable path is absent or differs. */
function staleFiles(installation: Installation, bundle: Bundle): string[] {
  const source = sourcePath(installation, bundle);
  const target = stablePath(installation, bundle);
  return filesIn(source).filter((name) => {
    const copy = join(target, name);
    return !existsSync(copy) || !readFileSync(copy).equals(readFileSync(join(source, name)));
  });
}

export function bundleState(
  installation: Installation,
  bundle: Bundle,
): 'absent' | 'stale' | 'current' {
  if (!existsSync(stablePath(installation, bundle))) return 'absent';
  return staleFiles(installation, bundle).length > 0 ? 'stale' : 'current';
}

/** Each file is replaced by rename, so an agent that starts meanwhile never loads half of one. */
export function copyBundle(installation: Installation, bundle: Bundle): void {
  for (const name of staleFiles(installation, bundle)) {
    const copy = join(stablePath(installation, bundle), name);
    writePrivateFile(copy, readFileSync(join(sourcePath(installation, bundle), name)));
  }
}

export function deleteBundle(installation: Installation, bundle: Bundle): void {
  rmSync(stablePath(installation, bundle), { recursive: true, force: true });
}
