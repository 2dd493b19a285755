import type { DesktopBridge } from '@open-pets/protocol';
import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS } from './channels.ts';

const bridge: DesktopBridge = {
  setHitAreas: (areas) => ipcRenderer.send(CHANNELS.hitAreas, areas),
  startDrag: () => ipcRenderer.send(CHANNELS.startDrag),
  endDrag: () => ipcRenderer.send(CHANNELS.endDrag),
  showMenu: () => ipcRenderer.send(CHANNELS.showMenu),
  openControlCenter: () => ipcRenderer.send(CHANNELS.openControlCenter),
  onPause(listener) {
    ipcRenderer.on(CHANNELS.pause, (_event, paused: boolean) => listener(paused));
  },
};

contextBridge.exposeInMainWorld('openpetsDesktop', bridge);

// macOS has no window shapes, so there the shell decides at each move whether clicks pass through.
if (process.platform === 'darwin') {
  addEventListener('mousemove', () => ipcRenderer.send(CHANNELS.pointerMoved));
}
