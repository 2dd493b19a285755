import { DEFAULT_SETTINGS, type Settings } from '@open-pets/protocol';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import { SomeSettings } from '@open-pets/protocol/table';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import type { HostError } from './errors.ts';
import { storedFile } from './stored-file.ts';

type Name = keyof Settings;
type Stored = Record<string, unknown>;

const NAMES = Object.keys(DEFAULT_SETTINGS) as Name[];

/** The default of these could give away what the user chose to keep, so it cannot stand in. */
const FAIL_CLOSED: { [Key in Name]?: { value: Settings[Key]; effect: string } } = {
  hideProjectNames: { value: true, effect: 'project names are hidden' },
  catalogUrl: { value: '', effect: 'no catalog is contacted' },
};

export interface SettingsReading {
  settings: Settings;
  /** What is wrong with the file, and what applies meanwhile. */
  problem?: { message: string; isUnreadable: boolean };
}

/**
 * The file holds only what the user has set, so a changed default reaches everybody who has not
 * chosen. Its values are judged one by one, and a write keeps those that it does not change.
 */
export function settingsFile(machine: Machine): {
  read: Effect.Effect<SettingsReading>;
  change(changes: Partial<Settings>): Effect.Effect<SettingsReading, HostError>;
} {
  const path = dataPath(machine, 'settings.json');
  const file = storedFile<Stored>(path, 1, Schema.Record(Schema.String, Schema.Unknown));

  function withStandIns(stored: Stored, bad: readonly Name[]): Settings {
    const entries = NAMES.map((name) => {
      const value = bad.includes(name) ? FAIL_CLOSED[name]?.value : stored[name];
      return [name, value ?? DEFAULT_SETTINGS[name]];
    });
    return Object.fromEntries(entries) as Settings;
  }

  function judge(stored: Stored = {}): SettingsReading {
    const isGood = Schema.is(SomeSettings);
    const bad = NAMES.filter((name) => name in stored && !isGood({ [name]: stored[name] }));
    const settings = withStandIns(stored, bad);
    if (bad.length === 0) return { settings };
    const faults = bad.map(
      (name) => `"${name}" is not valid, so ${FAIL_CLOSED[name]?.effect ?? 'its default applies'}`,
    );
    const message = `In ${path}, ${faults.join('; ')}. Set it again in Settings, or mend the file.`;
    return { settings, problem: { message, isUnreadable: false } };
  }

  function unreadable(error: HostError): SettingsReading {
    const effects = Object.values(FAIL_CLOSED).map(({ effect }) => effect);
    const message = `${error.message} Until then ${effects.join(', ')}, and the other settings have their defaults.`;
    return { settings: withStandIns({}, NAMES), problem: { message, isUnreadable: true } };
  }

  return {
    read: Effect.match(file.read, { onSuccess: judge, onFailure: unreadable }),
    change: Effect.fnUntraced(function* (changes) {
      const stored = { ...(yield* file.read), ...changes };
      yield* file.write(stored);
      return judge(stored);
    }),
  };
}
