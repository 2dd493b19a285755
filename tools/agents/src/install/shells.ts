import { join } from 'node:path';
import { cached } from './cache.ts';
import { registrySettings, runApart } from './run.ts';

const SPECS = ['powershell=7.6.6', 'zsh'];

/** A folder that holds `pwsh` and `zsh`, which come from conda-forge the first time. */
export async function installShells(): Promise<string> {
  const home = await cached('shells', SPECS.join(), async (cwd) => {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    const args = ['create', '--yes', '--prefix', './prefix', ...channel, ...SPECS];
    await runApart('micromamba', args, { cwd, folders: [], env: registrySettings() });
  });
  return join(home, 'prefix', 'bin');
}
