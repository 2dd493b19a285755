import { realpathSync } from 'node:fs';
import { runCommand } from '@open-pets/config';
import * as Effect from 'effect/Effect';
import { type Setup, SetupError } from '../errors.ts';
import type { Context } from '../integration.ts';
import { commandFor, runnable, versionAtLeast, versionIn } from '../system/programs.ts';

const OLDEST_NODE = '20.19.0';
const TIMEOUT_MS = 10_000;

/** Hooks fail in silence, so a Node that cannot run them is refused before a config names it. */
export const requireNode: (context: Context) => Setup<void> = Effect.fnUntraced(function* ({
  machine,
  node,
}) {
  const refusal = (message: string): SetupError =>
    new SetupError({ message, remedy: 'Say where Node 20.19 or later is with --node PATH.' });

  const path = runnable(node);
  if (!path) return yield* refusal(`Node was not found (${node}).`);
  if (realpathSync(path) === process.execPath) return;

  const command = commandFor(machine, path, ['--version'], { timeoutMs: TIMEOUT_MS });
  const ran = yield* Effect.orElseSucceed(runCommand(machine, command), () => undefined);
  const version = ran?.code === 0 ? versionIn(ran.stdout) : undefined;
  if (!version) return yield* refusal(`${path} did not answer --version as Node does.`);
  if (!versionAtLeast(version, OLDEST_NODE)) {
    return yield* refusal(`${path} is Node ${version}, which is too old.`);
  }
});
