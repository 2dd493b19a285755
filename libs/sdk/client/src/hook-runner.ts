import { MANAGED_FLAG, type SessionEvent } from '@open-pets/protocol';
import { thisMachine } from '@open-pets/protocol/paths';
import { debug } from './errors.ts';
import { type Report, toEvent } from './events.ts';
import { directInput, textOf } from './hook-input.ts';
import { keepEvent } from './kept-events.ts';
import { type HookContext, type Payload, flagValue, objectIn } from './payload.ts';
import { COURIER_FLAG, runCourier, sendOrKeep } from './remote/courier.ts';
import { selectTransport } from './select-transport.ts';
import { surroundings } from './sender.ts';

export type { Report } from './events.ts';
export * from './common-hooks.ts';
export { hasPromptFlag, readsKeys, wasStartedWith } from './headless.ts';
export { type Borrower, type HookTable, lentTo, mappingOf } from './hook-table.ts';
export { type HookContext, type Payload, flagValue, listIn, objectIn } from './payload.ts';

const DEADLINE_MS = 750;
/** The deadline is counted in slices, so that a stall on a busy machine uses up only one. */
const DEADLINE_SLICES = 5;

export interface HookFollower {
  /** True when a follower reports this event's session. Otherwise it may start one, for later events. */
  takes(event: SessionEvent, payload: Payload, context: HookContext): boolean;
}

export interface Hook {
  agent: string;
  /** The hook's environment may be another session's, so its terminal and label are not sent. */
  sharedProcess?: boolean;
  /** What the payload means for its session, or nothing. */
  map(payload: Payload, context: HookContext): Report | readonly Report[] | undefined;
  follower?: HookFollower;
}

function didWork(work: () => boolean | void): boolean {
  try {
    return work() !== false;
  } catch (error) {
    debug(error);
    return false;
  }
}

/** A file is the usual way. The socket is for a host that may not see our data folder, and a full disk. */
async function deliver(event: SessionEvent, { env }: HookContext): Promise<void> {
  const probe = env.OPENPETS_PROBE;
  const transport = selectTransport({ env, localOnly: Boolean(probe) });
  if (transport.kind === 'remote') return sendOrKeep(event, thisMachine(env)).catch(debug);

  const keep = (): boolean => !probe && didWork(() => keepEvent(event, thisMachine(env)));
  if (!env.OPENPETS_DISCOVERY_FILE && keep()) return;

  try {
    await transport.notify('session.event', { ...event, probe }, { timeoutMs: DEADLINE_MS });
  } catch (error) {
    debug(error);
    if (env.OPENPETS_DISCOVERY_FILE) keep();
  }
}

async function handle(hook: Hook, input: string, context: HookContext, at: number): Promise<void> {
  const { args, env } = context;
  // Trimming also drops the byte-order mark that PowerShell puts in a pipe.
  const payload = objectIn(JSON.parse(input.trimStart()));
  const pet = flagValue(args, '--pet');
  const sender = { ...surroundings(env, hook.sharedProcess), agent: hook.agent, pet, at };
  const reports: readonly Report[] = env.OPENPETS_PROBE
    ? [{ kind: 'start', session: 'probe' }]
    : [hook.map(payload, context) ?? []].flat();

  for (const event of reports.flatMap((report) => toEvent(report, sender) ?? [])) {
    const follower = event.agent === hook.agent && !env.OPENPETS_PROBE && hook.follower;
    if (follower && didWork(() => follower.takes(event, payload, context))) continue;
    await deliver(event, context);
  }
}

/** Runs one command hook. Whatever happens, it prints nothing and ends within the deadline. */
export function runHook(hook: Hook, args: readonly string[] = process.argv.slice(2)): void {
  if (args[0] === COURIER_FLAG) return void runCourier(thisMachine()).catch(debug);

  // Hooks race each other, and the one that started first usually came first.
  const startedAt = Date.now() - process.uptime() * 1000;
  const exit = (): never => process.exit(0);
  // Reading the input directly is quickest, but only a signal can cut such a read short. Our own command
  // lines turn that signal into exit 0, so only a hook that one of them started reads directly.
  let isReadingDirectly = args.includes(MANAGED_FLAG);
  let slicesLeft = DEADLINE_SLICES;
  setInterval(() => {
    if (--slicesLeft > 0) return;
    // No shell prints a word about a child that this signal has ended.
    if (isReadingDirectly) process.kill(process.pid, 'SIGINT');
    exit();
  }, DEADLINE_MS / DEADLINE_SLICES);

  textOf(isReadingDirectly ? directInput() : process.stdin)
    .then((input) => {
      isReadingDirectly = false;
      return handle(hook, input, { args, env: process.env }, startedAt);
    })
    .catch(debug)
    .finally(exit);
}
