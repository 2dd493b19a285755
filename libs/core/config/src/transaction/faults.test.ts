import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as Effect from 'effect/Effect';
import * as Exit from 'effect/Exit';
import { describe, expect, test } from 'vitest';
import { failure, snapshot, useHome } from '../../test/home.ts';
import {
  arrange,
  diskWithoutLinks,
  planScenario,
  systemError,
  watchedDisk,
  writesContent,
} from '../../test/scenario.ts';
import { realDisk } from './disk.ts';

type Watcher = Parameters<typeof watchedDisk>[0];

function scenario(disk = realDisk) {
  const { sandbox, applying } = useHome();
  arrange(sandbox.home);
  const steps = planScenario(sandbox.home);
  return {
    sandbox,
    old: snapshot(sandbox.home),
    run: (watcher: Watcher) => applying(steps, {}, watchedDisk(watcher, disk)),
  };
}

async function listSteps(disk = realDisk) {
  const steps: { operation: string; paths: string[] }[] = [];
  const { run, sandbox } = scenario(disk);
  await Effect.runPromise(run((_, operation, paths) => steps.push({ operation, paths })));
  return { steps, landed: snapshot(sandbox.home) };
}

const writers = {
  'in place': writeFileSync,
  'by rename': (path: string, text: string) => {
    writeFileSync(`${path}.saving`, text);
    renameSync(`${path}.saving`, path);
  },
};

describe('a change made at any step before publication is never overwritten', () => {
  const cases = [
    ['renamed.json', 'in place'],
    ['claimed.json', 'by rename'],
    ['deleted.md', 'by rename'],
    ['new/folder/made.md', 'in place'],
  ] as const;

  test.each(cases)(
    '%s, saved %s',
    async (name, how) => {
      const { steps } = await listSteps();
      const last = steps.findLastIndex(({ paths }) =>
        paths.some((path) => path.endsWith(`/${name}`)),
      );
      expect(last).toBeGreaterThan(10);

      for (let when = 0; when <= last; when++) {
        const { run, sandbox, old } = scenario();
        const edit = () => {
          if (!existsSync(join(sandbox.path(name), '..'))) sandbox.write(name, '');
          writers[how](sandbox.path(name), 'theirs');
        };
        const error = await failure(run((step) => step === when && edit()));
        expect(error, `step ${when}`).toMatchObject({
          reason: 'changed',
          path: sandbox.path(name),
        });
        expect(sandbox.read(name), `step ${when}`).toBe('theirs');
        const others = (state: object) =>
          Object.entries(state).filter(([key]) => !name.startsWith(key));
        expect(others(snapshot(sandbox.home)), `step ${when}`).toEqual(others(old));
      }
    },
    120_000,
  );
});

test('a disk that fills up at any step, and stays full, rolls back', async () => {
  const { steps } = await listSteps();
  const writes = steps.flatMap(({ operation }, step) => (writesContent(operation) ? [step] : []));
  for (const when of writes) {
    const { run, sandbox, old } = scenario();
    const error = await failure(
      run((step, operation) => {
        if (step >= when && writesContent(operation)) throw systemError('ENOSPC');
      }),
    );
    expect(error, `step ${when}`).toMatchObject({ _tag: 'DiskError', reason: 'full' });
    expect(snapshot(sandbox.home), `step ${when}`).toEqual(old);
    expect(sandbox.read('.openpets/journal.json')).toBeUndefined();
  }
}, 120_000);

test('a read-only disk is named, and nothing changes', async () => {
  const { run, sandbox, old } = scenario();
  const error = await failure(
    run((_, __, [path]) => {
      if (!path?.startsWith(sandbox.path('.openpets'))) throw systemError('EROFS');
    }),
  );
  expect(error).toMatchObject({ reason: 'read-only', path: sandbox.path('new/folder/made.md') });
  expect(snapshot(sandbox.home)).toEqual(old);
});

describe('a file system without hard links', () => {
  test('gets the same result', async () => {
    expect((await listSteps(diskWithoutLinks)).landed).toEqual((await listSteps()).landed);
  });

  test('rolls back', async () => {
    const { run, sandbox, old } = scenario(diskWithoutLinks);
    const exit = await Effect.runPromiseExit(
      run((_, operation, [path]) => {
        if (operation === 'rename' && path?.endsWith('deleted.md')) throw systemError('EIO');
      }),
    );
    expect(Exit.isFailure(exit)).toBe(true);
    expect(snapshot(sandbox.home)).toEqual(old);
  });
});
