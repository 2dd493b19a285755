import type { SessionEvent, SessionOrigin, SessionStep } from '@open-pets/protocol';

/** What a sender may tell of a session besides its ids. Each holds until it is told anew. */
const FACTS = [
  'project',
  'branch',
  'name',
  'headless',
  'keepsOutcome',
  'pid',
  'terminal',
  'pet',
  'silentRefusal',
  'silentAnswer',
  'mute',
] as const;

export type OriginFacts = Pick<SessionOrigin, (typeof FACTS)[number]>;

/** The facts of `latest`, and those of `earlier` that it leaves out. */
export function latestFacts(latest: OriginFacts, earlier: OriginFacts = {}): OriginFacts {
  const facts: Record<string, unknown> = {};
  for (const name of FACTS) facts[name] = latest[name] ?? earlier[name];
  return facts;
}

const ORIGIN_NAMES = new Set([
  ...FACTS,
  'agent',
  'session',
  'pidSpace',
  'foreignProcess',
  'speech',
]);

/** An event without what it says of its session. */
export function stepOf(event: SessionEvent): SessionStep {
  const entries = Object.entries(event).filter(([name]) => !ORIGIN_NAMES.has(name));
  return Object.fromEntries(entries) as SessionStep;
}
