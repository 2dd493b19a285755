import { lstatSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { useSandbox } from '@open-pets/testing/vitest';
import * as Effect from 'effect/Effect';
import {
  type ApplyOptions,
  type ConfigError,
  type Step,
  applyPlan,
  configFiles,
} from '../src/index.ts';
import { Disk, realDisk } from '../src/transaction/disk.ts';

/** Every folder, and every file with its mode and content, apart from our own data. */
export function snapshot(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return Object.fromEntries(
    names
      .filter((name) => !/^\.openpets($|\/)/.test(name))
      .map((name) => {
        const stats = lstatSync(join(folder, name));
        const content = stats.isFile() ? readFileSync(join(folder, name), 'latin1') : '';
        return [name, `${stats.mode.toString(8)} ${content}`];
      }),
  );
}

export const failure = <Value>(effect: Effect.Effect<Value, ConfigError>) =>
  Effect.runPromise(Effect.flip(effect));

/** A throw-away home with the engine pointed at it. */
export function useHome() {
  const sandbox = useSandbox();
  const machine = { platform: process.platform, home: sandbox.home, env: sandbox.env };
  const applying = (steps: Step[], options?: ApplyOptions, disk = realDisk) =>
    Effect.provideService(applyPlan(machine, { steps, notices: [] }, options), Disk, disk);
  return {
    sandbox,
    machine,
    files: configFiles(machine),
    applying,
    apply: (planning: Effect.Effect<Step[], ConfigError>, options?: ApplyOptions) =>
      Effect.runPromise(Effect.flatMap(planning, (steps) => applying(steps, options))),
    json: (name: string) => ({ path: sandbox.path(name), syntax: 'jsonc' as const }),
  };
}
