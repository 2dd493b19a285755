import { versionAtLeast } from '../system/programs.ts';
import type { HooksOptions } from './hooks.ts';

export interface EventVersions {
  /** The first version that knows each event, where not every version does. */
  since: Readonly<Record<string, string>>;
  /** The version to assume where the agent does not tell its own. */
  cautious: string;
}

/** The events to install for an agent that breaks on a name which it does not know. */
export function knownEvents(
  events: Readonly<Record<string, unknown>>,
  version: string | undefined,
  { since, cautious }: EventVersions,
): Pick<HooksOptions, 'events' | 'keeps'> {
  const names = Object.keys(events);
  const isKnown = (event: string): boolean =>
    versionAtLeast(version ?? cautious, since[event] ?? '0.0.0');
  return {
    events: names.filter(isKnown),
    // An earlier run may have seen the version that this one cannot.
    keeps: version ? [] : names.filter((event) => !isKnown(event)),
  };
}
