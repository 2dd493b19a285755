import { join } from 'node:path';

/** The built product. Commands run from its `commands` folder. */
export const DIST = join(__dirname, '..');

/** Loads another app's bundle from the built product. */
export function loadBundle<Exports>(path: string): Exports {
  return module.require(join(DIST, path)) as Exports;
}
