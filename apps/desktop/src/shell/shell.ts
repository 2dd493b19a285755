import type { Client } from '@open-pets/client';
import type { Follower } from '@open-pets/client/follow';
import { TRAY_TRANSLATORS } from '@open-pets/messages/tray';
import {
  FOCUS_TIMEOUT_MS,
  type HostSignal,
  type HostView,
  type MotionSignal,
  type ParamsOf,
} from '@open-pets/protocol';
import { app } from 'electron';
import type { MenuActions } from '../decisions/menu.ts';
import type { Words } from '../decisions/words.ts';
import { ControlCenter } from './control-center.ts';
import { followTheMachine } from './machine.ts';
import { Notifications } from './notifications.ts';
import { Pets } from './pets.ts';
import { PluginEvents } from './plugin-events.ts';
import { readPointer } from './pointer.ts';
import { allowLinksOf } from './security.ts';
import { holdShortcut } from './shortcut.ts';
import { TrayMenu } from './tray.ts';
import { connectToX } from './x-server.ts';

/** Puts the windows, tray and notifications together. Call it after `ready`. */
export async function createShell(client: Client): Promise<Omit<Follower, 'onAway'>> {
  let view: HostView | undefined;

  const t: Words = (key, values) => TRAY_TRANSLATORS[view?.language ?? 'en'](key, values);
  const notifications = new Notifications({
    t,
    jump: (id) =>
      jump({ id }, (reason) => {
        actions.showPets(true);
        pets.defaultWindow?.showList(reason);
      }),
    tellAtPet(text) {
      actions.showPets(true);
      pets.defaultWindow?.tell(text);
    },
  });
  const tell = (body: string): void => notifications.show({ title: 'OpenPets', body });
  const report = (error: Error): void => tell(error.message);
  const controlCenter = new ControlCenter(client);

  function jump(to: ParamsOf<'sessions.focus'>, explain: (reason: string) => void): void {
    client.call('sessions.focus', to, { timeoutMs: FOCUS_TIMEOUT_MS }).then(
      ({ focused, message }) => focused || explain(message),
      ({ message }: Error) => explain(message),
    );
  }

  const setShortcut = holdShortcut(
    () => jump({ next: true }, tell),
    (keys) => {
      const message = keys && t('tray.shortcutRefused', { keys });
      if (message) tell(message);
      client.call('shell.problem', { message }).catch(report);
    },
  );

  const actions: MenuActions = {
    jump: (id) => jump({ id }, tell),
    pickPluginEntry(pluginId, entryId) {
      // A command may show a form or a bubble, and those are drawn beside the pet.
      actions.showPets(true);
      client.call('plugins.pick', { pluginId, entryId }).catch(report);
    },
    changeSettings: (changes) => void client.call('settings.update', changes).catch(report),
    beQuietFor: (minutes) =>
      actions.changeSettings({ doNotDisturb: true, quietUntil: Date.now() + minutes * 60_000 }),
    openControlCenter: () => void controlCenter.open().catch(report),
    showPets(shown) {
      pets.setPresence({ shown });
      updateTray();
    },
    resetPositions: () => void client.call('host.reset-position', {}).catch(report),
    quit: () => app.quit(),
  };
  const { openControlCenter } = actions;

  // The Control Center tells of a file that cannot be read, and the pets start in their corner.
  const { places } = await client.call('places.list', {}).catch(() => ({ places: {} }));
  const xServer = await connectToX().catch((error: Error) => void console.error(error));
  const tray = new TrayMenu(actions);
  const events = new PluginEvents((event) =>
    client.call('shell.event', event).catch(console.error),
  );
  const pets = new Pets(
    {
      client,
      report,
      openControlCenter,
      menu: () => tray.build(),
      tellPlugins: events.tell,
      readPointer: () => readPointer(xServer),
    },
    new Map(Object.entries(places)),
  );

  function updateTray(): void {
    if (view) tray.update({ ...view, petsShown: pets.shown });
  }

  function onView(next: HostView): void {
    if (!view) client.call('shell.attach', { pid: process.pid }).catch(report);
    if (!view && !next.settings.welcomed) openControlCenter();
    // An alert may come just ahead of the sessions that it is about.
    if (next.sessions !== view?.sessions) notifications.follow(next.sessions);
    view = next;
    allowLinksOf(view);
    pets.update(view);
    updateTray();
    setShortcut(view.settings.focusShortcut);
  }

  async function servePlugins(signal: MotionSignal): Promise<void> {
    if ('orders' in signal) {
      events.listenTo(signal.orders.events);
      pets.setHabits(signal.orders.habits);
    } else {
      const posture = await pets.named(signal.petId)?.postureAfter(signal.move);
      await client.call('shell.answer', { question: signal.question, posture });
    }
  }

  function onSignal(signal: HostSignal): void {
    if (signal.kind === 'alert') {
      if (signal.notify) notifications.show(signal);
    } else if (signal.kind === 'motion') {
      servePlugins(signal).catch(console.error);
    } else if (signal.kind === 'show' && signal.page === 'control-center') {
      openControlCenter();
    } else {
      if (signal.kind === 'reset-position') pets.resetPositions();
      actions.showPets(true);
    }
  }

  await followTheMachine(pets, xServer);
  app.on('second-instance', openControlCenter);
  // macOS starts no second instance: opening the app again only activates this one.
  app.on('activate', openControlCenter);
  return { isShell: true, onView, onSignal };
}
