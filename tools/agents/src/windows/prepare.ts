// Runs before the Windows suite, while this machine's registry settings can still be found.
import { join } from 'node:path';
import { cached } from '../install/cache.ts';
import { registrySettings, runApart } from '../install/run.ts';

const PACKAGE = ['--platform', 'win-64', 'nodejs=22'];

export async function setup(): Promise<void> {
  const home = await cached('windows-node', PACKAGE.join(), async (cwd) => {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    const args = ['create', '--yes', '--prefix', './prefix', ...channel, ...PACKAGE];
    await runApart('micromamba', args, { cwd, folders: [], env: registrySettings() });
  });
  process.env.OPENPETS_TEST_WINDOWS_NODE = join(home, 'prefix', 'node.exe');
}
