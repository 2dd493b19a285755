import type { Client } from '@open-pets/client';
import type { Follower } from '@open-pets/client/follow';
import type { Page } from '@open-pets/protocol';
import { Menu, Tray, app, shell } from 'electron';
import { iconPath } from './files.ts';

/** For an Electron without its sandbox: it loads no page, and the browser shows them instead. */
export function createBrowserOnlyShell(client: Client): Omit<Follower, 'onAway'> {
  const show = (page: Page): void =>
    void client
      .call('host.ticket', { page })
      .then(({ url }) => shell.openExternal(url))
      .catch(console.error);

  const tray = new Tray(iconPath('tray'));
  tray.setContextMenu(
    Menu.buildFromTemplate([
      { label: 'This system allows no sandbox, so the pet opens in your browser', enabled: false },
      { label: 'Show pet…', click: () => show('pet') },
      { label: 'Control Center…', click: () => show('control-center') },
      { label: 'Quit OpenPets', click: () => app.quit() },
    ]),
  );
  // This listener also keeps the tray from being collected.
  app.on('quit', () => tray.destroy());
  app.on('second-instance', () => show('control-center'));
  show('pet');
  return { onView: () => undefined };
}
