// Windows' own Node under Wine, with a throw-away prefix and home.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CLI } from '@open-pets/testing';

const DRIVER = fileURLToPath(new URL('driver.mjs', import.meta.url));

export interface Outcome {
  code: number;
  stdout: string;
  stderr: string;
}

interface Options {
  input?: string;
  /** The input stays open until the command has printed this many lines. */
  replies?: number;
  env?: Record<string, string>;
}

/** Wine shows the whole file system as drive Z. */
export const onWindows = (path: string): string => `Z:${path.replaceAll('/', '\\')}`;

export class Wine {
  readonly root = mkdtempSync(join(tmpdir(), 'openpets-wine-'));
  readonly home = join(this.root, 'Zoë Smith');
  readonly project = join(this.root, 'shop');

  constructor(private readonly nodeExe: string) {}

  async boot(): Promise<void> {
    for (const folder of [this.home, this.project]) mkdirSync(folder);
    await this.#run('wine', ['winecfg', '-v', 'win10']);
  }

  /** Ends the processes of this prefix alone, and deletes it. */
  async dispose(): Promise<void> {
    await this.#run('wineserver', ['--kill']);
    await this.#run('wineserver', ['--wait']);
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Writes a file under the home folder, and gives its Unix path. */
  write(name: string, content: string): string {
    const path = join(this.home, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  async node(args: string[], { input, replies = 0, env }: Options = {}): Promise<Outcome> {
    const request = join(this.root, `${randomUUID()}.json`);
    const profile = {
      USERPROFILE: onWindows(this.home),
      APPDATA: onWindows(join(this.home, 'AppData/Roaming')),
      LOCALAPPDATA: onWindows(join(this.home, 'AppData/Local')),
    };
    const cwd = onWindows(this.project);
    writeFileSync(
      request,
      JSON.stringify({ args, cwd, env: { ...profile, ...env }, input, replies }),
    );
    await this.#run('wine', [this.nodeExe, onWindows(DRIVER), onWindows(request)]);
    return JSON.parse(readFileSync(`${request}.outcome`, 'utf8')) as Outcome;
  }

  openpets(args: string[], options?: Options): Promise<Outcome> {
    return this.node([onWindows(CLI), ...args], options);
  }

  async #run(command: string, args: string[]): Promise<void> {
    const env = {
      PATH: process.env.PATH,
      HOME: this.root,
      LANG: 'C.UTF-8',
      WINEPREFIX: join(this.root, 'prefix'),
      WINEPATH: onWindows(dirname(this.nodeExe)),
      WINEDEBUG: '-all',
      // Without this, Wine offers to download Mono and Gecko.
      WINEDLLOVERRIDES: 'mscoree,mshtml=',
    };
    await once(spawn(command, args, { env, stdio: 'ignore', timeout: 120_000 }), 'exit');
  }
}
