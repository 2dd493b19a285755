import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runCommand } from '@open-pets/config';
import * as Effect from 'effect/Effect';
import { SetupError } from '../errors.ts';
import { pinned } from '../launch.ts';
import { type ProgramSearch, commandFor, findProgram } from './programs.ts';

const USE_BUNDLED = {
  remedy: 'Use --mode bundled, which needs no registry.',
  pageRemedy: 'Choose the Bundled mode, which needs no registry.',
};

/** npm's own cache and logs stay as they are, because planning writes nothing. */
const scratchCache = Effect.acquireRelease(
  Effect.sync(() => mkdtempSync(join(tmpdir(), 'openpets-npm-'))),
  (folder) => Effect.sync(() => rmSync(folder, { recursive: true, force: true })),
);

/**
 * Fails unless the registry that `npx` would use holds our own build of the package at our version.
 * Other projects publish under the same names. npm does the asking, so the user's registry, proxy
 * and login settings apply.
 */
export const requireOurBuild = Effect.fnUntraced(function* (
  search: ProgramSearch,
  packageName: string,
) {
  const spec = pinned(packageName);
  const refuse = (why: string): SetupError =>
    new SetupError({ message: `Published mode is refused: ${why}.`, ...USE_BUNDLED });

  const npm = findProgram(search, 'npm');
  if (!npm) return yield* refuse('npm was not found');

  const quiet = ['--fetch-retries=0', '--no-update-notifier', `--cache=${yield* scratchCache}`];
  const view = ['view', spec, 'openpets.implementation', ...quiet];
  const { code, stdout } = yield* runCommand(search.machine, commandFor(search.machine, npm, view));
  if (code !== 0) return yield* refuse(`your npm registry did not answer with ${spec}`);
  if (stdout.trim() !== 'independent') {
    return yield* refuse(`${spec} in your npm registry is not a build of this OpenPets`);
  }
}, Effect.scoped);
