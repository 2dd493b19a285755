import type { DesktopBridge } from '@open-pets/protocol';
import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS } from './channels.ts';

/** By the time that a press has become a drag, a quick hand is far from where it took hold. */
let pressedAt = { x: 0, y: 0 };
addEventListener('pointerdown', ({ x, y }) => (pressedAt = { x, y }), true);

const bridge: DesktopBridge = {
  setHitAreas: (areas) => ipcRenderer.send(CHANNELS.hitAreas, areas),
  startDrag: () => ipcRenderer.send(CHANNELS.startDrag, pressedAt),
  endDrag: () => ipcRenderer.send(CHANNELS.endDrag),
  showMenu: () => ipcRenderer.send(CHANNELS.showMenu),
  openControlCenter: () => ipcRenderer.send(CHANNELS.openControlCenter),
  onPause(listener) {
    ipcRenderer.on(CHANNELS.pause, (_event, paused: boolean) => listener(paused));
  },
  onNotice(listener) {
    ipcRenderer.on(CHANNELS.notice, (_event, text: string) => listener(text));
  },
};

contextBridge.exposeInMainWorld('openpetsDesktop', bridge);

// macOS has no window shapes, so there the shell decides at each move whether clicks pass through.
if (process.platform === 'darwin') {
  addEventListener('mousemove', () => ipcRenderer.send(CHANNELS.pointerMoved));
}
