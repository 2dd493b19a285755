import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import * as Effect from 'effect/Effect';
import { createContext } from '../context.ts';
import type { Action, Context, Detection, Integration, SetupPlan } from '../integration.ts';

export interface TrialOptions extends Partial<
  Pick<Context, 'scope' | 'project' | 'flags' | 'mode' | 'pet' | 'force' | 'deep' | 'programs'>
> {
  /** A built OpenPets. Without it, each of `runtime.bundles` is an empty script. */
  product?: string;
  /** Added to an environment that has only a home folder and a PATH of `trial.bin`. */
  env?: Record<string, string>;
}

/** An integration in a throw-away home and project, run in this process. */
export class Trial {
  readonly root = realpathSync(mkdtempSync(join(tmpdir(), 'openpets-trial-')));
  /** Its name has what a command line must quote. */
  readonly home = join(this.root, "Zoë's $home");
  readonly project = join(this.root, 'project');
  /** All of PATH. It starts empty, so no agent on this machine is found. */
  readonly bin = join(this.root, 'bin');
  readonly #product = join(this.root, 'product');

  constructor(
    readonly integration: Integration,
    readonly options: TrialOptions = {},
  ) {
    for (const folder of [this.home, this.project, this.bin]) mkdirSync(folder);
    for (const name of integration.runtime.bundles) {
      this.write(join(this.#product, 'runtime', name), '\n');
    }
  }

  context(options?: TrialOptions): Context {
    const { product = this.#product, env, ...choices } = { ...this.options, ...options };
    const { home, project, bin } = this;
    const machine = {
      platform: process.platform,
      home,
      env: { HOME: home, USERPROFILE: home, PATH: bin, ...env },
    };
    return createContext({ machine, product }, this.integration, { project, ...choices });
  }

  detect(options?: TrialOptions): Promise<Detection> {
    return Effect.runPromise(this.integration.detect(this.context(options)));
  }

  plan(action: Action, options?: TrialOptions): Promise<SetupPlan> {
    return Effect.runPromise(this.integration.plan(this.context(options), action));
  }

  async apply(
    plan: SetupPlan,
    { followSymlinks = false, ...options }: TrialOptions & { followSymlinks?: boolean } = {},
  ): Promise<void> {
    await Effect.runPromise(
      this.integration.apply(this.context(options), plan, { followSymlinks }),
    );
  }

  /** Plans and applies. */
  async run(action: Action, options?: TrialOptions): Promise<SetupPlan> {
    const plan = await this.plan(action, options);
    await this.apply(plan, options);
    return plan;
  }

  write(path: string, content: string, mode?: number): void {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content, { mode });
  }

  /** The text of every file in the home and the project, by its path from `root`. */
  snapshot(): Record<string, string> {
    const paths = [this.home, this.project]
      .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));
    return Object.fromEntries(
      paths.map((path) => [relative(this.root, path), readFileSync(path, 'utf8')]),
    );
  }

  dispose(): void {
    rmSync(this.root, { recursive: true, force: true });
  }
}
