import { type Machine, thisMachine } from '@open-pets/protocol/paths';
import { debug } from './errors.ts';
import { type Report, terminalIds, toEvent } from './events.ts';
import { readInput } from './hook-input.ts';
import { keepMissedEvent } from './missed-events.ts';
import { selectTransport } from './select-transport.ts';

export type { Report } from './events.ts';

const DEADLINE_MS = 750;
/** The deadline is counted in slices, so that a stall on a busy machine uses up only one. */
const DEADLINE_SLICES = 5;

/** An agent's hook input. Nothing about it is known until it is checked. */
export type Payload = Readonly<Record<string, unknown>>;

export interface HookContext {
  args: readonly string[];
  env: Machine['env'];
}

/**
 * Resolves to whether the host took the report. It never rejects. One that was not taken is kept for
 * the next host, unless the hook `willRetry` it.
 */
export type Send = (report: Report, options?: { willRetry: boolean }) => Promise<boolean>;

export interface Hook {
  agent: string;
  /** The hook's environment may be another session's, so its terminal ids are not sent. */
  sharedProcess?: boolean;
  /** What the payload means for its session, or nothing. */
  map(payload: Payload, context: HookContext): Report | readonly Report[] | undefined;
  /** Runs after a report was sent, with no deadline: only for hooks that the agent does not await. */
  follow?(report: Report, send: Send, context: HookContext): Promise<void> | undefined;
}

/** A field that should hold an object, or an empty one. */
export function objectIn(value: unknown): Payload {
  return typeof value === 'object' && value !== null ? (value as Payload) : {};
}

export function flagValue(args: readonly string[], flag: string): string | undefined {
  const index = args.indexOf(flag);
  return index < 0 ? undefined : args[index + 1];
}

async function handle(hook: Hook, context: HookContext, deadline: NodeJS.Timeout): Promise<void> {
  // Hooks race each other, and the one that started first usually came first.
  const startedAt = Date.now() - process.uptime() * 1000;
  // Trimming also drops the byte-order mark that PowerShell puts in a pipe.
  const payload = objectIn(JSON.parse((await readInput()).trimStart()));

  const { args, env } = context;
  const transport = selectTransport({ env, localOnly: Boolean(env.OPENPETS_PROBE) });
  const terminal = hook.sharedProcess ? undefined : terminalIds(env);
  const sender = { agent: hook.agent, pet: flagValue(args, '--pet'), terminal };
  const keepsEvents = transport.kind === 'local' && !env.OPENPETS_PROBE;
  const send: Send = async (report, options) => {
    const event = toEvent(report, { ...sender, at: startedAt });
    if (!event) return false;
    try {
      const params = { ...event, probe: env.OPENPETS_PROBE };
      await transport.notify('session.event', params, { timeoutMs: DEADLINE_MS });
      return true;
    } catch (error) {
      debug(error);
      if (keepsEvents && !options?.willRetry) keepMissedEvent(event, thisMachine(env));
      return false;
    }
  };

  if (env.OPENPETS_PROBE) {
    await send({ kind: 'start', session: 'probe' });
    return;
  }
  for (const report of [hook.map(payload, context) ?? []].flat()) {
    await send(report);
    const following = hook.follow?.(report, send, context);
    if (!following) continue;
    clearInterval(deadline);
    await following;
  }
}

/** Runs one command hook. Whatever happens, it prints nothing and exits 0 within the deadline. */
export function runHook(hook: Hook, args: readonly string[] = process.argv.slice(2)): void {
  const context = { args, env: process.env };
  const exit = (): never => process.exit(0);
  let slicesLeft = DEADLINE_SLICES;
  const deadline = setInterval(() => {
    if (--slicesLeft === 0) exit();
  }, DEADLINE_MS / DEADLINE_SLICES);
  handle(hook, context, deadline).catch(debug).finally(exit);
}
