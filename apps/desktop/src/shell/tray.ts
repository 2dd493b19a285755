import { Menu, type NativeImage, Tray, nativeImage } from 'electron';
import { type MenuActions, type MenuState, menuTemplate, trayLook } from '../decisions/menu.ts';
import { iconPath } from './files.ts';

function trayImage(name: string): NativeImage {
  const png = nativeImage.createFromPath(iconPath(name)).toPNG();
  // The menu bar shows an image at its own size, so ours is declared twice as dense there.
  return nativeImage.createFromBuffer(png, { scaleFactor: process.platform === 'darwin' ? 2 : 1 });
}

/** The tray icon, and the menu that it shares with the pets. */
export class TrayMenu {
  readonly #tray = new Tray(trayImage('tray'));
  #template: ReturnType<typeof menuTemplate> = [];

  constructor(private readonly actions: MenuActions) {
    if (process.platform === 'win32') this.#tray.on('click', () => actions.openControlCenter());
  }

  update(state: MenuState): void {
    const template = menuTemplate(state, this.actions);
    if (JSON.stringify(template) === JSON.stringify(this.#template)) return;
    this.#template = template;
    const { icon, tooltip } = trayLook(state);
    this.#tray.setImage(trayImage(icon));
    this.#tray.setToolTip(tooltip);
    this.#tray.setContextMenu(this.build());
  }

  build(): Menu {
    return Menu.buildFromTemplate(this.#template);
  }
}
