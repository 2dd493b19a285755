// For `npm install -g GIT_URL`. npm prepares its temporary clone with a second npm, which inherits
// `-g` and so links the install folder to the clone. The first would unpack through that link, and
// then delete the clone. This puts an empty folder back, just before it unpacks.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { env, platform } = process;
const clone = realpathSync('.');
const isTemporaryClone = basename(clone).startsWith('git-clone');

if (env.npm_config_global === 'true' && isTemporaryClone) {
  const modules = platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const folder = join(env.npm_config_global_prefix, modules, env.npm_package_name);
  if (existsSync(folder) && lstatSync(folder).isSymbolicLink() && realpathSync(folder) === clone) {
    unlinkSync(folder);
    mkdirSync(folder);
  }
}
