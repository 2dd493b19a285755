import { networkInterfaces } from 'node:os';

/** Wraps a command so that it runs in a network namespace whose only interface is loopback. */
export function offline(command: string, args: readonly string[]): [string, string[]] {
  const user = process.getuid?.() === 0 ? [] : ['--map-root-user'];
  const script = 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"';
  return ['unshare', [...user, '--net', 'sh', '-c', script, 'sh', command, ...args]];
}

export function isOffline(): boolean {
  return Object.values(networkInterfaces())
    .flat()
    .every((address) => address?.internal);
}
