import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { type Session, isListed, rowStatusOf } from '@open-pets/agent-events/sessions';
import { type HostMessage, type HostView, type ResultOf, SECRET_HEADER } from '@open-pets/protocol';
import { DATA_FOLDER } from '@open-pets/protocol/paths';
import { type RunningHost, type Sandbox, waitFor } from '@open-pets/testing';
import { WAIT_LIMIT_MS } from './limits.ts';

const NO_SESSION = 'none';

interface Status {
  state: string;
  activity: string | null;
  need: string | null;
}

/** `idle`, `busy:testing`, `waiting:approval` and so on. */
function labelOf({ state, activity, need }: Status): string {
  const detail = state === 'busy' ? activity : need;
  return detail ? `${state}:${detail}` : state;
}

const labelOfList = (rows: readonly Status[]): string =>
  rows.map(labelOf).join(' + ') || NO_SESSION;

function appendChange(list: string[], value: string | undefined): void {
  if (value && value !== list.at(-1)) list.push(value);
}

/**
 * Every state that a session has entered in this home's host, however briefly, and `none` for each
 * that left.
 */
export function statesLogged(sandbox: Sandbox): string[] {
  const lines = sandbox.read(`${DATA_FOLDER}/sessions.jsonl`)?.split('\n').slice(1, -1) ?? [];
  const latest = new Map<string, string>();
  return lines.flatMap((line) => {
    const entry = JSON.parse(line) as Session | string;
    const [id, label] =
      typeof entry === 'string'
        ? [entry, NO_SESSION]
        : [entry.id, isListed(entry) ? labelOf(rowStatusOf(entry)) : NO_SESSION];
    if (label === latest.get(id)) return [];
    latest.set(id, label);
    return [label];
  });
}

/**
 * What the host has shown, as a page would have received it. Pages get one update for a burst of
 * changes, so hold the agent while you wait for a look, and find brief states in `statesLogged`.
 */
export class Recorder {
  /** Each change of the session list: its rows' labels joined by ` + `, or `none`. */
  readonly states: string[] = [];
  /** Each change of the default pet's reaction. */
  readonly reactions: string[] = [];
  /** Each change of the default pet's speech. */
  readonly bubbles: string[] = [];
  /** The tone of each alert. */
  readonly alerts: string[] = [];
  /** The parts of the view, as they are now. */
  readonly view: Partial<HostView> = {};

  constructor(private readonly host: RunningHost) {}

  isAt(state: string): boolean {
    return this.states.at(-1) === state;
  }

  /** Waits until this is the state shown. The host must agree, since its view lags behind it. */
  async reaches(state: string): Promise<void> {
    const isReached = async (): Promise<boolean> =>
      this.isAt(state) && labelOfList(await this.host.sessions()) === state;
    await waitFor(state, isReached, WAIT_LIMIT_MS).catch((cause: unknown) => {
      throw new Error(`Expected ${state} after: ${this.states.join(', ')}`, { cause });
    });
  }

  /** Marks every row as seen, as a user who looks at the list would. */
  async markSeen(): Promise<void> {
    for (const { id } of await this.host.sessions()) await this.host.call('sessions.seen', { id });
  }

  /** How many sessions the host hears of from a reporter, and not from hooks. */
  async followedSessions(): Promise<number> {
    const { routes } = await this.host.call<ResultOf<'sessions.heard'>>('sessions.heard');
    return Object.values(routes).reduce((sum, { reporter }) => sum + reporter, 0);
  }

  take(message: HostMessage): void {
    if ('signal' in message && message.signal.kind === 'alert')
      this.alerts.push(message.signal.tone);
    if (!('view' in message)) return;
    const { sessions = [], stage } = Object.assign(this.view, message.view);
    appendChange(this.states, labelOfList(sessions));
    appendChange(this.reactions, stage?.[0]?.reaction);
    appendChange(this.bubbles, stage?.[0]?.bubble?.text);
  }
}

/** Follows the host's event stream until the host ends. */
export async function record(host: RunningHost): Promise<Recorder> {
  const page = new URL(await host.url('pet'));
  const signIn = await fetch(new URL('/api/ticket', page), {
    method: 'POST',
    headers: { 'content-type': 'application/json', origin: page.origin },
    body: JSON.stringify({ ticket: page.searchParams.get('ticket') }),
  });
  const { secret } = (await signIn.json()) as { secret: string };
  const { body } = await fetch(new URL('/api/events', page), {
    headers: { [SECRET_HEADER]: secret },
  });

  const recorder = new Recorder(host);
  createInterface(Readable.from(body ?? []))
    .on('line', (line) => line && recorder.take(JSON.parse(line) as HostMessage))
    // The stream breaks off when the test ends the host.
    .on('error', () => undefined);
  await waitFor("the host's first view", () => recorder.states.length > 0);
  return recorder;
}
