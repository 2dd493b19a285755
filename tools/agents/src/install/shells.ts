import { join } from 'node:path';
import { cached } from './cache.ts';
import { registrySettings, runApart } from './run.ts';

/** A folder that holds the programs of these packages, which come from conda-forge the first time. */
export async function installFromConda(name: string, specs: readonly string[]): Promise<string> {
  const home = await cached(name, specs.join(), async (cwd) => {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    const args = ['create', '--yes', '--prefix', './prefix', ...channel, ...specs];
    await runApart('micromamba', args, { cwd, folders: [], env: registrySettings() });
  });
  return join(home, 'prefix', 'bin');
}

/** A folder that holds `pwsh` and `zsh`. */
export const installShells = (): Promise<string> =>
  installFromConda('shells', ['powershell=7.6.6', 'zsh']);
