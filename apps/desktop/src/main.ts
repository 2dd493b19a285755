import { spawn } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { HostRefusal, createClient } from '@open-pets/client';
import { followHost } from '@open-pets/client/follow';
import { chooseLanguage } from '@open-pets/messages';
import { TRAY_TRANSLATORS } from '@open-pets/messages/tray';
import { dataPath, thisMachine } from '@open-pets/protocol/paths';
import { Menu, app, dialog } from 'electron';
import { needsXWayland } from './decisions/system.ts';
import type { Words } from './decisions/words.ts';
import { createBrowserOnlyShell } from './shell/browser-only.ts';
import { startOwnHost } from './shell/own-host.ts';
import { lockDown } from './shell/security.ts';
import { createShell } from './shell/shell.ts';

/** The `appId` of electron-builder.yml. Windows shows no notification without it. */
const APP_ID = 'openpets.companion';

function keepLight(): void {
  // All pages come from one site, so they share one renderer.
  app.commandLine.appendSwitch('process-per-site');
  // The network service only ever talks to our own host, and needs no process of its own.
  app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2');
  // A few small sprites cost less to draw than a GPU driver costs to load.
  app.disableHardwareAcceleration();
}

function prepare(): void {
  lockDown();
  keepLight();
  // Every page holds an event stream open, and Chromium allows a host only six connections.
  app.commandLine.appendSwitch('ignore-connections-limit', '127.0.0.1');
  if (process.platform === 'win32')
    app.setAppUserModelId(app.isPackaged ? APP_ID : process.execPath);
  // On macOS, copy, paste and closing a window work only through a menu.
  const macMenu = [{ role: 'appMenu' }, { role: 'fileMenu' }, { role: 'editMenu' }] as const;
  Menu.setApplicationMenu(
    process.platform === 'darwin' ? Menu.buildFromTemplate([...macMenu]) : null,
  );
  // With no listener, Electron would quit between one pet's window and the next.
  app.on('window-all-closed', () => undefined);
}

/** With no host there is no setting to ask, so this is in the system's language. */
const t: Words = (key, values) =>
  TRAY_TRANSLATORS[chooseLanguage(app.getPreferredSystemLanguages())](key, values);

/** Started by the command, the shell only ends, and the pet opens in the browser instead. */
function giveUp(reason: string): void {
  if (app.isPackaged) dialog.showErrorBox(t('tray.couldNotStart'), reason);
  app.exit(1);
}

async function run(): Promise<void> {
  await app.whenReady();
  if (process.platform === 'darwin') app.setActivationPolicy('accessory');
  const ownHost = app.isPackaged ? await startOwnHost() : undefined;
  const client = createClient({ localOnly: true });

  // The shell and the host end together: quitting stops the host, and the shell goes when that has.
  app.on('before-quit', (event) => {
    event.preventDefault();
    client.call('host.stop', {}).catch(() => app.exit());
  });
  // An AppImage's launcher adds this switch where the system restricts user namespaces.
  const lacksSandbox = app.isPackaged && app.commandLine.hasSwitch('no-sandbox');
  await followHost(client, {
    ...(lacksSandbox ? createBrowserOnlyShell(client) : await createShell(client)),
    onAway(error) {
      if (error instanceof HostRefusal) giveUp(t('tray.anotherApp'));
      if (error.code === 'unavailable') void Promise.resolve(ownHost?.ended).then(() => app.exit());
    },
  });
}

// Electron's usual folder would be that of the existing OpenPets app, and so would its lock.
const userData = dataPath(thisMachine(), 'desktop');
mkdirSync(userData, { recursive: true, mode: 0o700 });
app.setPath('userData', userData);

if (app.isPackaged && needsXWayland(process, process.argv)) {
  // The platform is chosen before any of our code runs.
  const args = [...process.argv.slice(1), '--ozone-platform=x11'];
  // `app.relaunch` would run a helper from an AppImage's mount, which goes when this process does.
  spawn(process.env.APPIMAGE ?? process.execPath, args, { detached: true, stdio: 'ignore' });
  app.exit();
} else if (app.requestSingleInstanceLock()) {
  prepare();
  run().catch((error: Error) => giveUp(error.message));
} else {
  app.exit();
}
