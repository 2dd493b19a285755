import type { Client } from '@open-pets/client';
import { BrowserWindow, app } from 'electron';
import { controlCenterOptions } from '../decisions/windows.ts';
import { PRELOAD, iconPath } from './files.ts';

/** The one Control Center window. Closing it frees its process. */
export class ControlCenter {
  #window: BrowserWindow | undefined;

  constructor(private readonly client: Client) {}

  async open(): Promise<void> {
    if (this.#window) return this.#bringUp(this.#window);

    const window = new BrowserWindow(controlCenterOptions(iconPath('icon'), PRELOAD));
    this.#window = window;
    window.once('closed', () => (this.#window = undefined));
    window.once('ready-to-show', () => this.#bringUp(window));
    window.webContents.once('render-process-gone', () => setImmediate(() => window.destroy()));
    try {
      await window.loadURL((await this.client.call('host.ticket', { page: 'control-center' })).url);
    } catch (error) {
      if (window.isDestroyed()) return;
      window.destroy();
      throw error;
    }
  }

  #bringUp(window: BrowserWindow): void {
    if (window.isMinimized()) window.restore();
    window.show();
    // Without a Dock icon, macOS does not bring the app forward by itself.
    if (process.platform === 'darwin') app.focus({ steal: true });
  }
}
