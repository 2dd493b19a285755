import type { Client } from '@open-pets/client';
import type { Follower } from '@open-pets/client/follow';
import { TRAY_TRANSLATORS } from '@open-pets/messages/tray';
import type { HostView, Language, Page } from '@open-pets/protocol';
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
  let shownIn: Language | undefined;
  function onView({ language }: HostView): void {
    if (language === shownIn) return;
    shownIn = language;
    const t = TRAY_TRANSLATORS[language];
    tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: t('tray.noSandbox'), enabled: false },
        { label: t('tray.showInBrowser'), click: () => show('pet') },
        { label: t('tray.controlCenter'), click: () => show('control-center') },
        { label: t('tray.quit'), click: () => app.quit() },
      ]),
    );
  }
  // This listener also keeps the tray from being collected.
  app.on('quit', () => tray.destroy());
  app.on('second-instance', () => show('control-center'));
  show('pet');
  return { onView };
}
