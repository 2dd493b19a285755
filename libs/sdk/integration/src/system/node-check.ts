// Hooks fail in silence, so a Node that cannot run them has to be found out beforehand.
import { realpathSync } from 'node:fs';
import { delimiter } from 'node:path';
import { isOldNode } from '@open-pets/client/installed-hook';
import type { Finding } from '@open-pets/protocol';
import type { Machine } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import { configureCommand } from '../compose/remedy.ts';
import { type Setup, SetupError } from '../errors.ts';
import type { Context } from '../integration.ts';
import type { PartContext } from '../part.ts';
import { pathFolders } from './folders.ts';
import { printedVersion, runnable } from './programs.ts';

/** Long enough for the agents of one `doctor` run to share an answer. */
const ANSWER_LASTS_MS = 2_000;

type Version = Effect.Effect<string | undefined>;

const recentAnswers = new Map<string, Version>();

function versionOf(machine: Machine, path: string): Version {
  if (realpathSync(path) === process.execPath) return Effect.succeed(process.versions.node);
  return printedVersion(machine, path);
}

/** Refuses the Node that a config is about to name, unless it can run our bundles. */
export const requireNode: (context: Context) => Setup<void> = Effect.fnUntraced(function* ({
  machine,
  node,
}) {
  const refusal = (message: string): SetupError =>
    new SetupError({ message, remedy: 'Say where Node 20.19 or later is with --node PATH.' });

  const path = runnable(node);
  if (!path) return yield* refusal(`Node was not found (${node}).`);
  const version = yield* versionOf(machine, path);
  if (!version) return yield* refusal(`${path} did not answer --version as Node does.`);
  if (isOldNode(version)) return yield* refusal(`${path} is Node ${version}, which is too old.`);
});

/** What `doctor` says of a Node that a setup starts: an absolute path, or `node` on the PATH. */
export const oldNodeFindings: (context: PartContext, node: string) => Setup<Finding[]> =
  Effect.fnUntraced(function* (context, node) {
    const { machine } = context;
    const path = runnable(node, pathFolders(machine).join(delimiter));
    if (!path) return [];
    const answer =
      recentAnswers.get(path) ??
      (yield* Effect.cachedWithTTL(
        Effect.suspend(() => versionOf(machine, path)),
        ANSWER_LASTS_MS,
      ));
    recentAnswers.set(path, answer);
    const version = yield* answer;
    if (!version || !isOldNode(version)) return [];
    const remedy =
      node === 'node'
        ? 'Put Node 20.19 or later first on the PATH that the agent starts with.'
        : `With the path of Node 20.19 or later, run: ${configureCommand(context)} --node PATH`;
    const message = `Node: This setup runs ${path}, and its version ${version} is too old.`;
    return [{ level: 'error', message, remedy }];
  });
