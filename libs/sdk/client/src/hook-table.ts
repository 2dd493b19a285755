import type { SessionChange } from '@open-pets/protocol';
import type { Report } from './events.ts';
import { hasWorkingHook } from './installed-hook.ts';
import type { HookContext, Payload } from './payload.ts';

type Reading<Value, Context> = (payload: Payload, context: Context) => Value;

type OneOrMore<Value> = Value | readonly Value[] | undefined;

/** All that a hook knows of its agent. Setup installs one hook for each of its `events`. */
export interface HookTable<Context extends HookContext = HookContext> {
  /** The event's name, where it is not the payload's `hook_event_name`. */
  eventOf?: Reading<unknown, Context>;
  /** What every event says of its session. */
  fields: Reading<Omit<Report, keyof SessionChange>, Context>;
  /** What each event means, or a function that works that out. One event may tell several things. */
  events: Record<string, SessionChange | Reading<OneOrMore<SessionChange>, Context>>;
}

export function mappingOf<Context extends HookContext>(
  table: HookTable<Context>,
): Reading<OneOrMore<Report>, Context> {
  return (payload, context) => {
    const event = String(table.eventOf?.(payload, context) ?? payload.hook_event_name);
    const meaning = Object.hasOwn(table.events, event) ? table.events[event] : undefined;
    const change = typeof meaning === 'function' ? meaning(payload, context) : meaning;
    if (!change) return undefined;
    const fields = table.fields(payload, context);
    return 'kind' in change
      ? { ...fields, ...change }
      : change.map((each) => ({ ...fields, ...each }));
  };
}

/** A program that runs the hooks which were installed for another. */
export interface Borrower {
  agent: string;
  isCaller: Reading<boolean, HookContext>;
  /** A file of hooks that it runs as well. Where one of ours works there, the borrowed one stands down. */
  preferredFile?(context: HookContext): string;
  /** How its payloads are read, given the table of the agent that it borrows from. */
  table(lender: HookTable): HookTable;
}

/** A mapping that lists each session under the program that ran the hook. */
export function lentTo(
  borrowers: readonly Borrower[],
  lender: HookTable,
): Reading<OneOrMore<Report>, HookContext> {
  return (payload, context) => {
    const caller = borrowers.find(({ isCaller }) => isCaller(payload, context));
    if (!caller) return mappingOf(lender)(payload, context);
    const file = caller.preferredFile?.(context);
    const reports = mappingOf(caller.table(lender))(payload, context);
    if (!reports || (file && hasWorkingHook(file, context))) return undefined;
    return [reports].flat().map((report) => ({ ...report, agent: caller.agent }));
  };
}
