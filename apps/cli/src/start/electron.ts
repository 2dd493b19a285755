import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '@open-pets/client';
import { DIST } from '../dist.ts';

const MAX_KEPT_OUTPUT = 4_096;
const MAX_CAUSE_LENGTH = 160;
const SHELL_PATIENCE_MS = 10_000;
const SHELL_POLL_MS = 200;

/** The binary of an `electron` package near ours. Loading that package would download one. */
function installedElectron(): string | undefined {
  const folders = createRequire(join(DIST, 'openpets.cjs')).resolve.paths('electron') ?? [];
  return folders
    .map((folder) => join(folder, 'electron'))
    .filter((folder) => existsSync(join(folder, 'path.txt')))
    .map((folder) => join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8')))
    .find(existsSync);
}

/** Runs the shell to its end, and tells how it ended. */
async function runShell(binary: string, signal: AbortSignal): Promise<string> {
  // An editor's terminal may set this, and it turns Electron into a plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  // Native Wayland lets no window place itself or stay on top.
  const switches = process.platform === 'linux' && env.DISPLAY ? ['--ozone-platform=x11'] : [];
  const shell = spawn(binary, [join(DIST, 'desktop'), ...switches], {
    env,
    signal,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  // A shell that is slow to leave must not hold the command once the host has stopped.
  shell.unref();
  (shell.stderr as Socket).unref();
  let output = '';
  shell.stderr.setEncoding('utf8').on('data', (text: string) => {
    output = (output + text).slice(-MAX_KEPT_OUTPUT);
  });

  await once(shell, 'close');
  const cause = /(?:FATAL:[^\]]*\] |error while loading )(.*?)(?:\. |\.?$)/m.exec(output)?.[1];
  return cause?.slice(0, MAX_CAUSE_LENGTH) ?? shell.signalCode ?? `exit code ${shell.exitCode}`;
}

/** Resolves once a shell follows the host, or when there has been time enough for one to. */
export async function shellIsUp(client: Client): Promise<void> {
  for (let waited = 0; waited < SHELL_PATIENCE_MS; waited += SHELL_POLL_MS) {
    await sleep(SHELL_POLL_MS, undefined, { ref: false });
    const reply = await client.call('host.show', { page: 'pet' }).catch(() => undefined);
    if (reply?.shown) return;
  }
}

/** Shows the pet in Electron until `signal` aborts. Resolves to the reason when it cannot. */
export async function showInElectron(
  client: Client,
  signal: AbortSignal,
): Promise<string | undefined> {
  const binary = process.env.OPENPETS_ELECTRON || installedElectron();
  if (!binary) return 'The Electron binary is not installed';

  const obstacle = await runShell(binary, signal).then(
    (ending) => `Electron ended (${ending})`,
    ({ code }: NodeJS.ErrnoException) => `${binary} could not be run (${code})`,
  );
  // The shell also leaves when the host does, and may be the quicker of the two.
  return signal.aborted || !(await client.status()).appRunning ? undefined : obstacle;
}
