import { join } from 'node:path';
import { app } from 'electron';

/** The built product: beside the shell, or among a packaged app's resources. */
export const PRODUCT = app.isPackaged
  ? join(process.resourcesPath, 'product')
  : join(__dirname, '..');

export const PRELOAD = join(__dirname, 'preload.cjs');

export const iconPath = (name: string): string => join(PRODUCT, 'icons', `${name}.png`);
