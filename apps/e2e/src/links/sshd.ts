// A real sshd with keys of its own. It runs as a made-up user whose home is the far sandbox's.
import { once } from 'node:events';
import { type AddressInfo, type Socket, connect, createServer } from 'node:net';
import { join } from 'node:path';
import { type Sandbox, freePort, waitFor } from '@open-pets/testing';
import { onTestFinished } from 'vitest';

/** The network between the two machines, which the test can cut. */
async function wireTo(port: number) {
  const sockets = new Set<Socket>();
  let isCut = false;
  const server = createServer((inward) => {
    if (isCut) return void inward.destroy();
    const onward = connect(port, '127.0.0.1');
    for (const socket of [inward, onward]) sockets.add(socket.on('error', () => undefined));
    inward.pipe(onward).pipe(inward);
  });
  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    cut();
    server.close();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: (server.address() as AddressInfo).port, cut, mend: () => void (isCut = false) };
}

interface Sshd {
  /** The command that logs in, with these options for ssh. */
  ssh(...options: string[]): string[];
  cut(): void;
  mend(): void;
}

export async function useSshd(near: Sandbox, far: Sandbox): Promise<Sshd> {
  const [hostKey, userKey] = [join(far.root, 'host-key'), join(near.root, 'user-key')];
  for (const key of [hostKey, userKey]) {
    await near.run('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-C', '', '-f', key]);
  }

  const port = await freePort();
  const passwd = far.write(join(far.root, 'passwd'), `far:*:4242:4242::${far.home}:/bin/bash\n`);
  far.write('.bashrc', 'echo "Welcome to the build server"; PATH=/nowhere\n');
  const config = far.write(
    join(far.root, 'sshd_config'),
    [
      `ListenAddress 127.0.0.1:${port}`,
      `HostKey ${hostKey}`,
      `AuthorizedKeysFile ${userKey}.pub`,
      `SetEnv XDG_RUNTIME_DIR=${far.env.XDG_RUNTIME_DIR}`,
      ...['PidFile none', 'StrictModes no', 'UsePAM no'],
    ].join('\n'),
  );
  const sshd = far.spawn('bwrap', [
    ...['--dev-bind', '/', '/', '--ro-bind', passwd, '/etc/passwd', '--die-with-parent'],
    ...['--unshare-user', '--uid', '4242', '--gid', '4242'],
    ...['/usr/sbin/sshd', '-D', '-e', '-f', config],
  ]);
  await waitFor('sshd', () => {
    if (sshd.process.exitCode !== null) throw new Error(sshd.output.stderr);
    return sshd.output.stderr.includes('Server listening');
  });

  const wire = await wireTo(port);
  const knownHosts = near.write(join(near.root, 'known'), `build ${far.read(`${hostKey}.pub`)}`);
  const sshConfig = near.write(
    join(near.root, 'ssh_config'),
    [
      ...['HostName 127.0.0.1', `Port ${wire.port}`, 'User far', 'HostKeyAlias build'],
      ...[`IdentityFile ${userKey}`, 'IdentitiesOnly yes', 'IdentityAgent none'],
      ...[`UserKnownHostsFile ${knownHosts}`, 'GlobalKnownHostsFile /dev/null'],
    ].join('\n'),
  );
  const ssh = (...options: string[]) => [
    ...['ssh', '-F', sshConfig],
    ...options.flatMap((option) => ['-o', option]),
    'build',
  ];
  return { ...wire, ssh };
}
