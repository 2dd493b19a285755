import type { Machine } from '@open-pets/protocol/paths';

/** What an agent hands a hook or writes to a file. Nothing about it is known until it is checked. */
export type Payload = Readonly<Record<string, unknown>>;

export interface HookContext {
  args: readonly string[];
  env: Machine['env'];
}

/** A field that should hold an object, or an empty one. */
export function objectIn(value: unknown): Payload {
  return typeof value === 'object' && value !== null ? (value as Payload) : {};
}

/** A field that should hold a list of objects, or an empty one. */
export function listIn(value: unknown): Payload[] {
  return Array.isArray(value) ? value.map(objectIn) : [];
}

export function flagValue(args: readonly string[], flag: string): string | undefined {
  const index = args.indexOf(flag);
  return index < 0 ? undefined : args[index + 1];
}
