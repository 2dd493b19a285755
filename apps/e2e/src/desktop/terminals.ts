import { basename } from 'node:path';
import type { TerminalIds } from '@open-pets/protocol';
import { type Child, CLI, type Sandbox, waitFor } from '@open-pets/testing';
import { onTestFinished } from 'vitest';

/** Runs a program that must succeed, for its output. */
export async function output(
  sandbox: Sandbox,
  program: string,
  ...args: string[]
): Promise<string> {
  const { code, stdout, stderr } = await sandbox.run(program, args);
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`);
  return stdout.trimEnd();
}

/** A display of the sandbox's own, with a window manager. Sets `DISPLAY` for all that follows. */
export async function startDisplay(sandbox: Sandbox): Promise<Child> {
  const server = sandbox.spawn('Xvfb', [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1280x800x24',
    '-noreset',
  ]);
  // Killed outright, it would leave its socket behind.
  onTestFinished(async () => void (server.process.kill() && (await server.finished)));
  sandbox.env.DISPLAY = `:${(await waitFor('Xvfb', () => server.output.stdout)).trim()}`;
  const manager = sandbox.spawn('openbox', ['--startup', 'echo ready']);
  await waitFor('openbox', () => manager.output.stdout.includes('ready'));
  return server;
}

/** Opens an xterm that runs `command`, which must not detach. */
export async function openXterm(
  sandbox: Sandbox,
  geometry: string,
  command: string[] = ['sleep', '600'],
): Promise<{ window: string; pid: number }> {
  const script = 'echo "$WINDOWID $$" > "$0"; exec "$@"';
  const note = sandbox.path(`xterm-${geometry}`);
  sandbox.spawn('xterm', ['-geometry', geometry, '-e', 'sh', '-c', script, note, ...command]);
  const [window = '', pid] = (await waitFor('xterm', () => sandbox.read(note))).trim().split(' ');
  await waitFor('its window', async () => (await activeWindow(sandbox)) === window);
  return { window, pid: Number(pid) };
}

export async function activeWindow(sandbox: Sandbox): Promise<string> {
  return (await sandbox.run('xdotool', ['getactivewindow'])).stdout.trim();
}

/** A tmux server of the sandbox's own, on a socket outside tmux's usual folder. */
export class Tmux {
  constructor(
    private readonly sandbox: Sandbox,
    readonly socket = sandbox.path('my.sock'),
  ) {
    onTestFinished(
      async () => void (await sandbox.run('tmux', ['-S', this.socket, 'kill-server'])),
    );
  }

  run(...args: string[]): Promise<string> {
    return output(this.sandbox, 'tmux', '-f', '/dev/null', '-S', this.socket, ...args);
  }

  attachCommand(session: string): string[] {
    return ['tmux', '-S', this.socket, 'attach', '-t', session];
  }

  /** Attaches a client in a terminal that has no window, as over SSH. Its input takes keys. */
  async attachWithoutDisplay(session: string): Promise<Child> {
    const args = ['--quiet', '--command', this.attachCommand(session).join(' '), '/dev/null'];
    const client = this.sandbox.spawn('script', args, { env: { TERM: 'xterm' } });
    await waitFor('a tmux client', () => this.shownPanes());
    return client;
  }

  /** Runs a command that makes a pane, and returns what an agent in that pane would report. */
  async pane(command: string, ...args: string[]): Promise<{ pid: number; terminal: TerminalIds }> {
    const format = ['-d', '-P', '-F', '#{pane_id} #{pid} #{pane_pid}'];
    const made = await this.run(command, ...format, ...args, 'sh');
    const [pane = '', serverPid, pid] = made.split(' ');
    const tmux = { pane, serverPid: Number(serverPid), socketName: basename(this.socket) };
    return { pid: Number(pid), terminal: { tmux } };
  }

  /** The pane that each attached client shows. */
  shownPanes(): Promise<string> {
    return this.run('list-clients', '-F', '#{pane_id}');
  }

  /** Types an `openpets` command into the active pane's shell. */
  async type(before: string, args: string): Promise<void> {
    await this.run('send-keys', `${before} '${process.execPath}' '${CLI}' ${args}`, 'Enter');
  }

  screen(...flags: string[]): Promise<string> {
    return this.run('capture-pane', '-p', ...flags);
  }
}
