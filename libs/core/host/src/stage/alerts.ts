import type { HostSignal } from '@open-pets/protocol';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { SettingsStore } from '../settings.ts';
import { View } from '../view.ts';

export type Alert = Omit<Extract<HostSignal, { kind: 'alert' }>, 'kind' | 'notify' | 'sound'>;

const makeAlerts = Effect.gen(function* () {
  const settings = yield* SettingsStore;
  const view = yield* View;
  return {
    isSilenced: (): boolean => settings.current().doNotDisturb,
    raise(alert: Alert, { hasChime = alert.tone !== 'notice' } = {}): void {
      const { doNotDisturb, notificationsEnabled, soundEnabled } = settings.current();
      const sound = soundEnabled && hasChime;
      if (doNotDisturb || !(notificationsEnabled || sound)) return;
      view.signal({ kind: 'alert', ...alert, notify: notificationsEnabled, sound });
    },
  };
});

/** The one way to a notification or a sound, so that the user's settings hold for all of them. */
export class Alerts extends Context.Service<Alerts, Effect.Success<typeof makeAlerts>>()('Alerts') {
  static readonly layer = Layer.effect(Alerts, makeAlerts);
}
