import type { Language } from './languages.ts';
import { BUILT_IN_PET_ID } from './pets.ts';

export const PET_SCALE_RANGE = { min: 0.5, max: 1.5 } as const;

export interface Settings {
  defaultPetId: string;
  petPoolEnabled: boolean;
  /** Pool slots in order. While it is empty, every eligible pet is a slot. */
  petPool: readonly string[];
  /** The pet's size, as a multiple of its sheet's cell size. */
  petScale: number;
  speechEnabled: boolean;
  soundEnabled: boolean;
  notificationsEnabled: boolean;
  doNotDisturb: boolean;
  /** When "do not disturb" ends by itself, in epoch milliseconds. With 0 it does not. */
  quietUntil: number;
  hideWhenIdle: boolean;
  hideProjectNames: boolean;
  petConfinementEnabled: boolean;
  /** An idle pet walks about, in the desktop app. */
  petStrollEnabled: boolean;
  /** The desktop app's keys for "next that needs me", as an Electron accelerator. Empty for none. */
  focusShortcut: string;
  language: Language | 'system';
  startAtLogin: boolean;
  catalogUrl: string;
  /** False until the Control Center has been seen once. */
  welcomed: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  defaultPetId: BUILT_IN_PET_ID,
  petPoolEnabled: false,
  petPool: [],
  petScale: 0.75,
  speechEnabled: true,
  soundEnabled: false,
  notificationsEnabled: true,
  doNotDisturb: false,
  quietUntil: 0,
  hideWhenIdle: false,
  hideProjectNames: false,
  petConfinementEnabled: true,
  petStrollEnabled: false,
  focusShortcut: '',
  language: 'system',
  startAtLogin: false,
  catalogUrl: 'https://openpets.dev/pets/catalog.v3.json',
  welcomed: false,
};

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
