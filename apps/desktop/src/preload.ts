import type { DesktopBridge } from '@open-pets/protocol';
import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS } from './channels.ts';

/** By the time that a press has become a drag, a quick hand is far from where it took hold. */
let pressedAt = { x: 0, y: 0 };
addEventListener('pointerdown', ({ x, y }) => (pressedAt = { x, y }), true);

/** The page gets the value alone, and never Electron's event. */
function hear<Value>(channel: string): (listener: (value: Value) => void) => void {
  return (listener) => void ipcRenderer.on(channel, (_event, value: Value) => listener(value));
}

const bridge: DesktopBridge = {
  setHitAreas: (areas) => ipcRenderer.send(CHANNELS.hitAreas, areas),
  startDrag: () => ipcRenderer.send(CHANNELS.startDrag, pressedAt),
  endDrag: () => ipcRenderer.send(CHANNELS.endDrag),
  showMenu: () => ipcRenderer.send(CHANNELS.showMenu),
  openControlCenter: () => ipcRenderer.send(CHANNELS.openControlCenter),
  setStance: (stance) => ipcRenderer.send(CHANNELS.stance, stance),
  hover: () => ipcRenderer.send(CHANNELS.hover),
  onPause: hear(CHANNELS.pause),
  onNotice: hear(CHANNELS.notice),
  onShowList: hear(CHANNELS.showList),
  onPose: hear(CHANNELS.pose),
};

contextBridge.exposeInMainWorld('openpetsDesktop', bridge);

// macOS has no window shapes, so there the shell decides at each move whether clicks pass through.
if (process.platform === 'darwin') {
  addEventListener('mousemove', () => ipcRenderer.send(CHANNELS.pointerMoved));
}
