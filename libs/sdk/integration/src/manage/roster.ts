import type { AddedIntegration } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { RequestError, type Setup, type SetupFailure, attempt } from '../errors.ts';
import { INTERFACE_VERSION, type Integration } from '../integration.ts';
import type { Installation } from '../launch.ts';
import { type AddedEntry, addedFile, readAdded } from '../store/added.ts';
import { loadFolder } from './load.ts';

export interface Roster {
  /** The built-in ones, then the added. One that did not load is here too, and fails with why. */
  integrations: readonly Integration[];
  builtIn: readonly Integration[];
  added: AddedIntegration[];
}

/** Takes the place of an integration that did not load, so that every list has its row. */
function failing({ id, name }: AddedEntry, failure: SetupFailure): Integration {
  const fail = (): Setup<never> => Effect.fail(failure);
  return {
    interfaceVersion: INTERFACE_VERSION,
    id,
    name,
    summary: 'An added integration.',
    scopes: ['user'],
    modes: ['bundled'],
    supportsPet: false,
    flags: [],
    refuses: [],
    runtime: { through: 'hooks', bundles: [], reports: [] },
    detect: fail,
    plan: fail,
    apply: fail,
    doctor: fail,
  };
}

export const loadRoster: (
  installation: Installation,
  builtIn: readonly Integration[],
) => Effect.Effect<Roster> = Effect.fnUntraced(function* ({ machine }, builtIn) {
  const integrations = [...builtIn];
  const added: AddedIntegration[] = [];
  const noteFailure = (entry: AddedEntry, failure: SetupFailure): void => {
    const isTaken = integrations.some(({ id }) => id === entry.id);
    const id = isTaken ? `${entry.id}.added` : entry.id;
    integrations.push(failing({ ...entry, id }, failure));
    added.push({ ...entry, problem: failure.message });
  };

  const list = yield* Effect.result(attempt(() => readAdded(machine)));
  if (list._tag === 'Failure') {
    noteFailure(
      { id: 'added', name: 'Added integrations', folder: addedFile(machine) },
      list.failure,
    );
    return { integrations, builtIn, added };
  }
  for (const entry of list.success) {
    const loaded = yield* Effect.result(loadFolder(entry.folder, integrations));
    if (loaded._tag === 'Failure') {
      noteFailure(entry, loaded.failure);
      continue;
    }
    const { integration, manifest } = loaded.success;
    integrations.push(integration);
    added.push({ ...entry, id: manifest.id, name: integration.name, version: manifest.version });
  }
  return { integrations, builtIn, added };
});

export function findIntegration({ integrations }: Roster, id: string): Setup<Integration> {
  const found = integrations.find((integration) => integration.id === id);
  if (found) return Effect.succeed(found);
  const remedy = `The agents are: ${integrations.map((each) => each.id).join(', ')}.`;
  return Effect.fail(
    new RequestError({ message: `There is no agent ${JSON.stringify(id)}.`, remedy }),
  );
}
