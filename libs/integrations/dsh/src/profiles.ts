import { existsSync, readdirSync } from 'node:fs';
import { type Context, agentFolder, joinOn } from '@open-pets/integration-sdk';

export const PACKAGE = '@open-pets/dsh';

/** DSH makes these at their first use. */
const STOCK_PROFILES = ['headless', 'web'];
/** The desktop app manages its own, and `dsh plugin` refuses it. */
const DESKTOP_PROFILE = 'desktop';

/** A path in DSH's home folder. */
export function dshPath({ machine }: Context, ...parts: string[]): string {
  return joinOn(machine, agentFolder(machine, 'DSH_HOME', '.dsh'), ...parts);
}

export function profilePath(context: Context, profile: string, ...parts: string[]): string {
  return dshPath(context, 'profiles', profile, ...parts);
}

export function chosenProfile({ flags }: Context): string | undefined {
  return typeof flags.profile === 'string' ? flags.profile : undefined;
}

export function existingProfiles(context: Context): string[] {
  const folder = dshPath(context, 'profiles');
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name !== DESKTOP_PROFILE)
    .filter((name) => existsSync(profilePath(context, name, 'package.json')))
    .sort();
}

/** `dsh plugin` takes any other name too, and makes an empty profile of a typing mistake. */
export function knownProfiles(context: Context): string[] {
  return [...new Set([...existingProfiles(context), ...STOCK_PROFILES])].sort();
}
