// As much of Electron as the shell uses, with the refusals that its documentation names.
import { EventEmitter } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { vi } from 'vitest';

const display = { id: 1, workArea: { x: 0, y: 0, width: 1920, height: 1040 } };

const emitter = <Members extends object>(members: Members): EventEmitter & Members =>
  Object.assign(new EventEmitter(), members);

const ignoring = (...names: string[]): object =>
  Object.fromEntries(names.map((name) => [name, () => undefined]));

export const windows = new Set<BrowserWindow>();
export const notifications = new Set<Notification>();
export const desk = { pointer: { x: 0, y: 0 }, trayMenu: [] as object[] };

class BrowserWindow extends EventEmitter {
  readonly webContents = emitter({ ipc: new EventEmitter(), send: vi.fn() });
  url = '';
  visible = false;
  bounds?: object;
  shape?: object[];

  constructor(readonly options: { webPreferences: { preload: string } }) {
    super();
    statSync(options.webPreferences.preload);
    windows.add(this);
  }

  /** What the page's preload script would send. */
  hear(channel: string, value?: unknown, url = this.url): void {
    this.webContents.ipc.emit(channel, { senderFrame: { url } }, value);
  }

  loadURL = async (url: string): Promise<void> => void (this.url = url);
  isDestroyed = (): boolean => !windows.has(this);
  isVisible = (): boolean => this.visible;
  showInactive = (): boolean => (this.visible = true);
  hide = (): boolean => (this.visible = false);
  setShape = (shape: object[]): object => (this.shape = shape);

  setBounds(bounds: object): void {
    if (this.isDestroyed()) throw new Error('Object has been destroyed');
    if (!Object.values(bounds).every(Number.isInteger)) throw new Error('Bounds are integers');
    this.bounds = bounds;
  }

  destroy(): void {
    windows.delete(this);
    this.emit('closed');
  }
}

class Notification extends EventEmitter {
  static isSupported = (): boolean => true;
  show = (): unknown => notifications.add(this);
  close = (): unknown => notifications.delete(this);
}

class Tray extends EventEmitter {
  setImage(): void {}
  setToolTip(): void {}
  setContextMenu = (menu: object[]): object => (desk.trayMenu = menu);
}

export const electron = {
  BrowserWindow,
  Notification,
  Tray,
  app: emitter({
    isPackaged: false,
    commandLine: { appendSwitch: vi.fn(), getSwitchValue: () => '' },
    setPath: (_name: string, folder: string) => void statSync(folder),
    requestSingleInstanceLock: () => true,
    whenReady: async () => undefined,
    quit: (): boolean => electron.app.emit('before-quit', ignoring('preventDefault')),
    exit: vi.fn(),
  }),
  Menu: { ...ignoring('setApplicationMenu'), buildFromTemplate: (items: object[]) => items },
  nativeImage: {
    ...ignoring('createFromBuffer'),
    createFromPath: (path: string) => ({ toPNG: () => readFileSync(path) }),
  },
  powerMonitor: new EventEmitter(),
  screen: emitter({
    getPrimaryDisplay: () => display,
    getAllDisplays: () => [display],
    getCursorScreenPoint: () => desk.pointer,
  }),
};
