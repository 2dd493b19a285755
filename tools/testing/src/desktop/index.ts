export { Desktop, type DesktopOptions, type Point, type Rect } from './desktop.ts';
export { type Electron, findElectron } from './electron.ts';
