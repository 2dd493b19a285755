import { type Translate, chooseLanguage } from '@open-pets/messages';
import { HOST_TRANSLATORS, type HostKey } from '@open-pets/messages/host';
import type { Language, Settings } from '@open-pets/protocol';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { HostConfig } from './config.ts';
import type { HostError } from './errors.ts';
import { type Subscribe, makeListeners } from './listeners.ts';
import { localesIn, localesOf } from './locale.ts';
import type { SomeHandlers } from './router.ts';
import { type SettingsReading, settingsFile } from './settings-file.ts';
import { View } from './view.ts';

/** Does what a setting stands for outside the host, such as writing the login entry. */
type CarryOut = (next: Settings, previous: Settings) => Effect.Effect<void, HostError>;

interface SettingsService {
  current(): Settings;
  update(changes: Partial<Settings>): Effect.Effect<Settings, HostError>;
  /** Also hears of a change of `locale`. */
  onChange: Subscribe<Settings>;
  /** The language that is set, or the system's favourite locale, which may be one that we lack. */
  locale(): string;
  language(): Language;
  t: Translate<HostKey>;
  /** Takes a page's `Accept-Language` for the system's, where the environment names none. */
  hearBrowser(acceptLanguage?: string): void;
  /** `carryOut` runs before each change is saved. If it fails, the change is refused. */
  beforeChange(carryOut: CarryOut): void;
}

const makeSettingsStore = Effect.gen(function* () {
  const view = yield* View;
  const { machine } = yield* HostConfig;
  const file = settingsFile(machine);
  const { emit, subscribe } = makeListeners<Settings>();
  const current = (): Settings => view.current().settings;
  const steps: CarryOut[] = [];
  const carryOut: CarryOut = (next, previous) =>
    Effect.forEach(steps, (step) => step(next, previous), { discard: true });

  let systemLocales = localesOf(machine.env);
  const localesFor = ({ language }: Settings): string[] =>
    language === 'system' ? systemLocales : [language];

  function publish(settings: Settings): void {
    view.publish({ settings, language: chooseLanguage(localesFor(settings)) });
    emit(settings);
  }

  function hearBrowser(acceptLanguage?: string): void {
    if (systemLocales.length > 0) return;
    systemLocales = localesIn(acceptLanguage);
    if (systemLocales.length > 0) publish(current());
  }

  function adopt({ settings, problem }: SettingsReading): Settings {
    view.setProblem('settings', problem?.message);
    publish(settings);
    return settings;
  }

  const update: SettingsService['update'] = Effect.fnUntraced(function* (asked) {
    const previous = current();
    // Switching "do not disturb" by hand calls off the time that it was set for.
    const isTimeOff = 'doNotDisturb' in asked && previous.quietUntil !== 0;
    const changes = isTimeOff ? { quietUntil: 0, ...asked } : asked;
    const next = { ...previous, ...changes };
    yield* carryOut(next, previous);
    const undo = () => Effect.ignore(carryOut(previous, next));
    return adopt(yield* Effect.tapError(file.change(changes), undo));
  });

  adopt(yield* file.read);
  const service: SettingsService = {
    current,
    update,
    onChange: subscribe,
    locale: () => localesFor(current())[0] ?? 'en-US',
    language: () => view.current().language,
    t: (key, values) => HOST_TRANSLATORS[view.current().language](key, values),
    hearBrowser,
    beforeChange: (step) => void steps.push(step),
  };
  return service;
});

export class SettingsStore extends Context.Service<SettingsStore, SettingsService>()(
  'SettingsStore',
) {
  static readonly layer = Layer.effect(SettingsStore, makeSettingsStore);
}

export const settingsHandlers = Effect.gen(function* () {
  return { 'settings.update': (yield* SettingsStore).update } satisfies SomeHandlers;
});
