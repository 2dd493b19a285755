// Configs and receipts hold absolute paths and hashes of them, so a stored home is only itself at
// the path where it was made. A mount namespace puts a sandbox there.
import { spawnSync } from 'node:child_process';
import type { Sandbox } from '@open-pets/testing';

const UNSHARE = ['unshare', '--map-root-user', '--mount'] as const;

export const canMount = (): boolean =>
  spawnSync(UNSHARE[0], [...UNSHARE.slice(1), 'true']).status === 0;

/** From now on the sandbox's programs see it as `/mnt`, and see Node as `/mnt/bin/node`. */
export function mountAtFixedPath(sandbox: Sandbox): void {
  sandbox.write('../bin/node', '');
  const script = [
    'mount --bind "$0" /mnt && mount --bind "$1" /mnt/bin/node && cd /mnt/project || exit',
    'if [ "$2" = "$1" ]; then shift 2; exec /mnt/bin/node "$@"; fi',
    'shift; exec "$@"',
  ].join('\n');
  sandbox.launcher = [...UNSHARE, 'sh', '-c', script, sandbox.root, process.execPath];
  const home = '/mnt/home';
  Object.assign(sandbox.env, { HOME: home, USERPROFILE: home, PATH: '/mnt/bin:/usr/bin:/bin' });
}
