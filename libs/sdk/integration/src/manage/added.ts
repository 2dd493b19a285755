import { realpathSync } from 'node:fs';
import * as Effect from 'effect/Effect';
import { removeCommand } from '../compose/remedy.ts';
import { type Setup, SetupError, attempt } from '../errors.ts';
import type { Integration } from '../integration.ts';
import type { Installation } from '../launch.ts';
import { type AddedEntry, readAdded, writeAdded } from '../store/added.ts';
import { listConnections, setConnection } from '../store/connections.ts';
import { examine } from './examine.ts';
import { loadFolder } from './load.ts';
import { requestFor } from './places.ts';
import { type Roster, findIntegration } from './roster.ts';

/** Runs the folder's code, so the user must have agreed. Adding a folder again updates its entry. */
export const addIntegration: (
  installation: Installation,
  builtIn: readonly Integration[],
  folder: string,
) => Setup<AddedEntry> = Effect.fnUntraced(function* ({ machine }, builtIn, given) {
  const folder = yield* attempt(() => realpathSync(given));
  const others = (yield* attempt(() => readAdded(machine))).filter(
    (each) => each.folder !== folder,
  );
  const { integration } = yield* Effect.mapError(
    loadFolder(folder, [...builtIn, ...others]),
    ({ message }) => new SetupError({ message, remedy: 'Correct that, then add it again.' }),
  );
  const entry = { id: integration.id, name: integration.name, folder };
  yield* attempt(() => writeAdded(machine, [...others, entry]));
  return entry;
});

/**
 * Takes an added integration off the list, and gives false when there is none of that id. Only its
 * own code can disconnect its agent, so that has to come first, unless the code no longer loads.
 */
export const forgetIntegration: (
  installation: Installation,
  roster: Roster,
  id: string,
) => Setup<boolean> = Effect.fnUntraced(function* (installation, roster, id) {
  const { machine } = installation;
  const entries = yield* attempt(() => readAdded(machine));
  const row = roster.added.find((added) => added.id === id);
  if (!row) return false;

  const integration = yield* findIntegration(roster, id);
  // Where a built-in has since taken the id, the connections are the built-in's.
  const isBuiltIn = roster.builtIn.includes(integration);
  const all = isBuiltIn ? [] : yield* attempt(() => listConnections(machine));
  const connections = all.filter((connection) => connection.id === id);
  for (const connection of connections) {
    const request = requestFor(installation, integration, connection);
    if (!request) continue;
    const { status } = yield* examine(installation, integration, request);
    if (status === 'missing' || status === 'error') continue;
    const command = removeCommand({
      ...connection,
      ...request,
      machine,
      project: request.cwd ?? '',
    });
    return yield* new SetupError({
      message: `${row.name} is still connected, and only its integration can undo that.`,
      remedy: `First run: ${command}`,
    });
  }
  yield* attempt(() => {
    for (const connection of connections) setConnection(installation, connection, undefined);
    writeAdded(
      machine,
      entries.filter((entry) => entry.folder !== row.folder),
    );
  });
  return true;
});
