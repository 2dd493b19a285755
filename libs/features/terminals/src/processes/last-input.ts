import { readdirSync, statSync } from 'node:fs';
import { unlessGone } from '@open-pets/protocol/processes';

/** Linux notes the time of a terminal's input only once in this long. */
export const INPUT_TIME_STEP_MS = 8_000;

/** When one of this user's terminals last had input. It costs no program's start, and reads no key. */
export function lastInputAt(platform: NodeJS.Platform): number {
  const [folder, isTerminal] =
    platform === 'darwin' ? ['/dev', /^ttys\d+$/] : ['/dev/pts', /^\d+$/];
  const times = (unlessGone(() => readdirSync(folder)) ?? [])
    .filter((name) => isTerminal.test(name))
    .map((name) => unlessGone(() => statSync(`${folder}/${name}`)))
    .map((device) => (device && device.uid === process.getuid?.() ? device.atimeMs : -Infinity));
  return Math.max(...times);
}
