import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as Effect from 'effect/Effect';
import { type Step, configFiles } from '../src/index.ts';
import { type Disk, realDisk } from '../src/transaction/disk.ts';

export function arrange(home: string): void {
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, 'renamed.json'), '{\n  "hooks": {}\n}\n', { mode: 0o644 });
  writeFileSync(join(home, 'claimed.json'), '// mine\n{ "a": 1, }', { mode: 0o640 });
  writeFileSync(join(home, 'deleted.md'), 'ours\n');
}

/** One of each kind of file step: replaced by rename, by claim, made in new folders, and deleted. */
export function planScenario(home: string): Step[] {
  const files = configFiles({ platform: process.platform, home, env: {} });
  const json = (name: string) => ({ path: join(home, name), syntax: 'jsonc' as const });
  const planning = Effect.all([
    files.editJson(json('renamed.json'), (doc) => doc.set(['hooks', 'Stop', 0], 'ours')),
    files.editJson({ ...json('claimed.json'), publish: 'claim' }, (doc) => doc.set(['ours'], 1)),
    files.writeOwned({ path: join(home, 'new', 'folder', 'made.md') }, 'ours\n'),
    files.removeOwned({ path: join(home, 'deleted.md') }),
  ]);
  return Effect.runSync(planning).flat();
}

export const writesContent = (operation: string) => operation === 'create' || operation === 'store';

/** The real disk, calling `before` ahead of each operation that changes what a later run can see. */
export function watchedDisk(
  before: (step: number, operation: string, paths: string[]) => void,
  disk = realDisk,
): Disk {
  let step = 0;
  const watched = Object.entries(disk).map(([operation, real]) => [
    operation,
    (...args: [string, ...unknown[]]) => {
      const present = existsSync(args[0]);
      const idle = { flushFolder: true, remove: !present, makeFolders: present }[operation];
      if (!idle)
        before(step++, operation, args.slice(0, writesContent(operation) ? 1 : 2) as string[]);
      return (real as (...args: unknown[]) => void)(...args);
    },
  ]);
  return Object.fromEntries(watched) as Disk;
}

export function systemError(code: string): Error {
  return Object.assign(new Error(code), { code, syscall: 'test' });
}

export const diskWithoutLinks: Disk = {
  ...realDisk,
  link: () => {
    throw systemError('EPERM');
  },
};
