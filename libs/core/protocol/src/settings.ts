import type { Language } from './languages.ts';
import { BUILT_IN_PET_ID } from './pets.ts';

export const PET_SCALE_RANGE = { min: 0.5, max: 1.5 } as const;

/** Every setting. The method table has the rule for each one's value. */
export const DEFAULT_SETTINGS = {
  defaultPetId: BUILT_IN_PET_ID,
  petPoolEnabled: false,
  /** Pool slots in order. While it is empty, every eligible pet is a slot. */
  petPool: [] as readonly string[],
  /** The pet's size, as a multiple of its sheet's cell size. */
  petScale: 0.75,
  speechEnabled: true,
  soundEnabled: false,
  notificationsEnabled: true,
  doNotDisturb: false,
  /** When "do not disturb" ends by itself, in epoch milliseconds. With 0 it does not. */
  quietUntil: 0,
  hideWhenIdle: false,
  hideProjectNames: false,
  petConfinementEnabled: true,
  /** An idle pet walks about, in the desktop app. */
  petStrollEnabled: false,
  /** The desktop app's keys for "next that needs me", as an Electron accelerator. Empty for none. */
  focusShortcut: '',
  language: 'system' as Language | 'system',
  startAtLogin: false,
  catalogUrl: 'https://openpets.dev/pets/catalog.v3.json',
  /** False until the Control Center has been seen once. */
  welcomed: false,
};

export type Settings = typeof DEFAULT_SETTINGS;

const MAX_ADDRESS_LENGTH = 2000;

export const isOnThisMachine = ({ hostname }: { hostname: string }): boolean =>
  ['localhost', '127.0.0.1', '[::1]'].includes(hostname);

/** Why a catalog cannot be read from this address, if it cannot. */
export function catalogAddressProblem(address: string): string | undefined {
  if (address.length > MAX_ADDRESS_LENGTH) {
    return `The catalog address must have at most ${MAX_ADDRESS_LENGTH} characters.`;
  }
  const url = /\s/.test(address) ? null : URL.parse(address);
  if (!url || url.username || url.password) {
    return 'The catalog address must be a web address, with no spaces, user name or password.';
  }
  if (url.protocol === 'https:' || (url.protocol === 'http:' && isOnThisMachine(url))) {
    return undefined;
  }
  return 'The catalog address must begin with https://, or with http:// on this machine.';
}
