import { cpSync, existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '@open-pets/build';
import { SECRET_HEADER } from '@open-pets/protocol';
import { type RunOptions, type Sandbox, waitFor } from '@open-pets/testing';
import { expect, inject } from 'vitest';

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), 'utf8'));

export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(folder, file)).isFile())
    .sort();
}

/** Runs a command that has to succeed, and returns what it printed. */
export async function succeed(sandbox: Sandbox, words: string[], options?: RunOptions) {
  const { code, stdout, stderr } = await sandbox.run(words[0], words.slice(1), options);
  expect(code, `${words.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Runs npm with this machine's registry settings. Global installs go into the sandbox. */
export function npm(sandbox: Sandbox, cwd: string, ...args: string[]): Promise<string> {
  const env = { ...inject('installerEnv'), npm_config_prefix: sandbox.path('prefix') };
  return succeed(sandbox, ['npm', ...args], { cwd, env });
}

/** What a clone of this checkout would hold, were its changes committed. */
export async function freshClone(sandbox: Sandbox): Promise<string> {
  const clone = join(sandbox.root, 'clone');
  const listing = ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const files = (await succeed(sandbox, listing, { cwd: ROOT })).split('\0');
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(clone, file));
  }
  const git = ['git', '-c', 'user.name=test', '-c', 'user.email=test@example.test'];
  for (const args of [['init'], ['add', '--all'], ['commit', '--message', 'Snapshot']]) {
    await succeed(sandbox, [...git, ...args], { cwd: clone });
  }
  return clone;
}

/** Starts the host with a command line, checks that it serves the pet, and returns its end. */
export async function startAndSeePet(sandbox: Sandbox, words: string[], options?: RunOptions) {
  const host = sandbox.spawn(words[0], words.slice(1), options);
  const address = await waitFor(
    "the pet's address",
    () => {
      if (host.process.exitCode !== null) throw new Error(`It exited: ${host.output.stderr}`);
      return /http\S+ticket=\S+(?=\s)/.exec(host.output.stdout)?.[0];
    },
    600_000,
  );
  const page = new URL(address);
  const get = async (path: string, init?: RequestInit) => {
    const response = await fetch(new URL(path, page), init);
    expect(response.status, path).toBe(200);
    return response;
  };

  const html = await (await get(page.pathname)).text();
  await get(/<script[^>]+src="([^"]+)"/.exec(html)[1]);
  const body = JSON.stringify({ ticket: page.searchParams.get('ticket') });
  const { secret } = await (await get('/api/ticket', { method: 'POST', body })).json();
  const sheet = await get('/api/files/sheet/builtin', { headers: { [SECRET_HEADER]: secret } });
  expect(Buffer.from(await sheet.arrayBuffer()).toString('latin1', 8, 12)).toBe('WEBP');
  return host;
}

/** Runs the hook that Claude Code's settings name, and sees its session appear. */
export async function expectHookToReport(sandbox: Sandbox, openpets: string): Promise<void> {
  const { hooks } = JSON.parse(sandbox.read('.claude/settings.json'));
  const session = crypto.randomUUID().slice(0, 8);
  const event = { hook_event_name: 'UserPromptSubmit', session_id: session, cwd: `/${session}` };
  const input = JSON.stringify(event);

  // A hook gives up quickly on a busy machine, so it is run until it is heard.
  const rowsAfterHook = async () => {
    await succeed(sandbox, ['sh', '-c', hooks.UserPromptSubmit[0].hooks[0].command], { input });
    return JSON.parse(await succeed(sandbox, [openpets, 'sessions', '--json']));
  };
  const row = { agent: 'claude', project: session, state: 'busy' };
  await expect.poll(rowsAfterHook).toContainEqual(expect.objectContaining(row));
}

/** Runs `check` while the host of an installed command is up and serving the pet. */
export async function whileRunning(sandbox: Sandbox, openpets: string, check: () => Promise<void>) {
  const host = await startAndSeePet(sandbox, [openpets, 'start', '--headless']);
  await check();
  await succeed(sandbox, [openpets, 'stop']);
  expect((await host.finished).code).toBe(0);
}

/** Starts the host, sees the pet, configures an agent and receives its event. */
export function expectWholeProduct(sandbox: Sandbox, openpets: string): Promise<void> {
  return whileRunning(sandbox, openpets, async () => {
    await succeed(sandbox, [openpets, 'configure', '--agent', 'claude', '--global', '--yes']);
    await expectHookToReport(sandbox, openpets);
  });
}
