import { DEFAULT_SETTINGS, type Settings } from '@open-pets/protocol';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import { SomeSettings } from '@open-pets/protocol/table';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { HostConfig } from './config.ts';
import type { HostError } from './errors.ts';
import { type Subscribe, makeListeners } from './listeners.ts';
import type { SomeHandlers } from './router.ts';
import { type StoredFile, storedFile } from './stored-file.ts';
import { View } from './view.ts';

/**
 * The file holds only what the user has set, so a changed default reaches everybody who has not
 * chosen.
 */
function settingsFile(machine: Machine): StoredFile<Partial<Settings>> {
  return storedFile(dataPath(machine, 'settings.json'), 1, SomeSettings);
}

interface SettingsService {
  current(): Settings;
  update(changes: Partial<Settings>): Effect.Effect<Settings, HostError>;
  onChange: Subscribe<Settings>;
}

const makeSettingsStore = Effect.gen(function* () {
  const view = yield* View;
  const file = settingsFile((yield* HostConfig).machine);
  const { emit, subscribe } = makeListeners<Settings>();

  function adopt(chosen: Partial<Settings> | undefined): Settings {
    const settings = { ...DEFAULT_SETTINGS, ...chosen };
    view.setProblem('settings');
    view.publish({ settings });
    emit(settings);
    return settings;
  }

  const update: SettingsService['update'] = Effect.fnUntraced(function* (changes) {
    const chosen = { ...(yield* file.read), ...changes };
    yield* file.write(chosen);
    return adopt(chosen);
  });

  yield* Effect.match(file.read, {
    onSuccess: adopt,
    onFailure: ({ message }) => view.setProblem('settings', message),
  });
  return { current: () => view.current().settings, update, onChange: subscribe };
});

export class SettingsStore extends Context.Service<SettingsStore, SettingsService>()(
  'SettingsStore',
) {
  static readonly layer = Layer.effect(SettingsStore, makeSettingsStore);
}

export const settingsHandlers = Effect.gen(function* () {
  return { 'settings.update': (yield* SettingsStore).update } satisfies SomeHandlers;
});
