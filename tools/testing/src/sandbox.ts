import { mkdirSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { RunningHost } from './host.ts';
import { type Child, type Finished, startChild, waitFor } from './process.ts';

export const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));
export const CLI = join(DIST, 'openpets.cjs');

/** The last is what a file in `/proc` gives while its process ends. */
const ABSENT: readonly unknown[] = ['ENOENT', 'ENOTDIR', 'ESRCH'];

export interface RunOptions {
  input?: string | Buffer;
  cwd?: string;
  /** Added to the sandbox's environment. */
  env?: NodeJS.ProcessEnv;
}

/** A throw-away home and project, with a cleared environment. It ends whatever it started. */
export class Sandbox {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'openpets-test-')));
  readonly project = join(this.root, 'project');
  readonly home: string;
  readonly env: NodeJS.ProcessEnv;
  /** A command, with its arguments, that every program here is started through. */
  launcher: readonly string[] = [];
  readonly #children = new Set<Child>();

  constructor(homeName = 'home') {
    this.home = join(this.root, homeName);
    const runtime = join(this.root, 'run');
    for (const folder of [this.home, this.project, runtime]) mkdirSync(folder, { mode: 0o700 });
    this.env = {
      HOME: this.home,
      USERPROFILE: this.home,
      XDG_RUNTIME_DIR: runtime,
      LANG: 'C.UTF-8',
      PATH: [dirname(process.execPath), '/usr/bin', '/bin'].join(delimiter),
    };
  }

  /** File paths count from the home folder. */
  path(file: string): string {
    return resolve(this.home, file);
  }

  write(file: string, content: string | Uint8Array, mode?: number): string {
    const path = this.path(file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode });
    return path;
  }

  /** The file's text, or `undefined` when it is absent. */
  read(file: string): string | undefined {
    try {
      return readFileSync(this.path(file), 'utf8');
    } catch (error) {
      if (ABSENT.includes((error as NodeJS.ErrnoException).code)) return undefined;
      throw error;
    }
  }

  /** Starts a program and leaves its input open. */
  spawn(command: string, args: readonly string[], options: RunOptions = {}): Child {
    const [program = command, ...words] = [...this.launcher, command, ...args];
    const child = startChild(program, words, {
      cwd: options.cwd ?? this.project,
      env: { ...this.env, ...options.env },
    });
    const forget = (): boolean => this.#children.delete(child);
    this.#children.add(child);
    child.finished.then(forget, forget);
    return child;
  }

  run(command: string, args: readonly string[], options: RunOptions = {}): Promise<Finished> {
    const child = this.spawn(command, args, options);
    child.process.stdin.end(options.input);
    return child.finished;
  }

  /** Runs the built `openpets` command. */
  openpets(args: readonly string[], options?: RunOptions): Promise<Finished> {
    return this.run(process.execPath, [CLI, ...args], options);
  }

  startHost(options?: RunOptions, flags = ['--headless']): Promise<RunningHost> {
    return this.hostOf(this.spawn(process.execPath, [CLI, 'start', ...flags], options));
  }

  /** Waits until `child` serves as the host. */
  async hostOf(child: Child): Promise<RunningHost> {
    const file = join(this.root, 'run', 'openpets', 'ipc.json');
    const discovery = await waitFor('the host', () => {
      if (child.process.exitCode !== null)
        throw new Error(`The host exited: ${child.output.stderr}`);
      const found = JSON.parse(this.read(file) ?? '{}') as RunningHost['discovery'];
      return found.pid === child.process.pid && found;
    });
    return new RunningHost(child, discovery);
  }

  async dispose(): Promise<void> {
    const exits = [...this.#children].map(async ({ process: child }) => {
      if (child.exitCode !== null || child.signalCode !== null) return;
      const exit = new Promise((done) => child.once('exit', done));
      child.kill('SIGKILL');
      await exit;
    });
    await Promise.all(exits);
    // A follower may write its last event meanwhile. Unlike `rmSync`, this lists the folder anew to retry.
    await rm(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}
