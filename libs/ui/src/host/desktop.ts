import type { DesktopBridge } from '@open-pets/protocol';

/** The Electron shell. Absent in a browser. */
export const desktop = (window as { openpetsDesktop?: DesktopBridge }).openpetsDesktop;
