import type { Client } from '@open-pets/client';
import type { Follower } from '@open-pets/client/follow';
import { FOCUS_TIMEOUT_MS, type HostSignal, type HostView } from '@open-pets/protocol';
import { app, powerMonitor, screen } from 'electron';
import type { MenuActions } from '../decisions/menu.ts';
import { isNativeWayland } from '../decisions/system.ts';
import { followCompositor } from './compositor.ts';
import { ControlCenter } from './control-center.ts';
import { Notifications } from './notifications.ts';
import { Pets } from './pets.ts';
import { TrayMenu } from './tray.ts';

async function followTheMachine(pets: Pets): Promise<void> {
  const away = { suspended: false, locked: false };
  const set = (changes: Partial<typeof away>) => (): void => {
    Object.assign(away, changes);
    pets.setPresence({ paused: away.suspended || away.locked });
  };
  powerMonitor.on('suspend', set({ suspended: true }));
  powerMonitor.on('resume', set({ suspended: false }));
  powerMonitor.on('lock-screen', set({ locked: true }));
  powerMonitor.on('unlock-screen', set({ locked: false }));

  screen.on('display-added', () => pets.arrange());
  screen.on('display-removed', () => pets.arrange());
  screen.on('display-metrics-changed', () => pets.arrange());

  const { DISPLAY } = process.env;
  const isWayland = isNativeWayland(process, app.commandLine.getSwitchValue('ozone-platform'));
  if (process.platform === 'linux' && DISPLAY && !isWayland) {
    await followCompositor(DISPLAY, (isRunning) => pets.setCompositor(isRunning)).catch(
      console.error,
    );
  }
}

/** Puts the windows, tray and notifications together. Call it after `ready`. */
export async function createShell(client: Client): Promise<Omit<Follower, 'onAway'>> {
  let view: HostView | undefined;

  const notifications = new Notifications(
    (id) => actions.jump(id),
    (text) => {
      actions.showPets(true);
      pets.tell(text);
    },
  );
  const tell = (body: string): void => notifications.show({ title: 'OpenPets', body });
  const report = (error: Error): void => tell(error.message);
  const controlCenter = new ControlCenter(client);

  const actions: MenuActions = {
    jump(id) {
      client.call('sessions.focus', { id }, { timeoutMs: FOCUS_TIMEOUT_MS }).then((result) => {
        if (!result.focused) tell(result.message);
      }, report);
    },
    pickPluginEntry(pluginId, entryId) {
      // A command may show a form or a bubble, and those are drawn beside the pet.
      actions.showPets(true);
      client.call('plugins.pick', { pluginId, entryId }).catch(report);
    },
    changeSettings: (changes) => void client.call('settings.update', changes).catch(report),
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
  const tray = new TrayMenu(actions);
  const pets = new Pets(
    { client, report, openControlCenter, menu: () => tray.build() },
    new Map(Object.entries(places)),
  );

  function updateTray(): void {
    if (view) tray.update({ ...view, petsShown: pets.shown });
  }

  function onView(next: HostView): void {
    if (!view && !next.settings.welcomed) openControlCenter();
    // An alert may come just ahead of the sessions that it is about.
    if (next.sessions !== view?.sessions) notifications.follow(next.sessions);
    view = next;
    pets.update(view);
    updateTray();
  }

  function onSignal(signal: HostSignal): void {
    if (signal.kind === 'alert') {
      if (signal.notify) notifications.show(signal);
    } else if (signal.kind === 'show' && signal.page === 'control-center') {
      openControlCenter();
    } else if (signal.kind !== 'motion') {
      if (signal.kind === 'reset-position') pets.resetPositions();
      actions.showPets(true);
    }
  }

  await followTheMachine(pets);
  app.on('second-instance', openControlCenter);
  // macOS starts no second instance: opening the app again only activates this one.
  app.on('activate', openControlCenter);
  return { isShell: true, onView, onSignal };
}
