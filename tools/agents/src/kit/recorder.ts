import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import {
  type HostMessage,
  type HostView,
  SECRET_HEADER,
  type SessionRow,
} from '@open-pets/protocol';
import { type RunningHost, waitFor } from '@open-pets/testing';

const NO_SESSION = 'none';

/** `idle`, `busy:testing`, `waiting:approval` and so on. */
function labelOf({ state, activity, need }: SessionRow): string {
  const detail = state === 'busy' ? activity : need;
  return detail ? `${state}:${detail}` : state;
}

function appendChange(list: string[], value: string | undefined): void {
  if (value && value !== list.at(-1)) list.push(value);
}

/** Everything that the host has shown, as a page would have received it. */
export class Recorder {
  /** Each change of the session list: its rows' labels joined by ` + `, or `none`. */
  readonly states: string[] = [];
  /** Each change of the default pet's reaction. */
  readonly reactions: string[] = [];
  /** Each change of the default pet's speech. */
  readonly bubbles: string[] = [];
  /** The parts of the view, as they are now. */
  readonly view: Partial<HostView> = {};

  /** Waits until this is the state shown, and says what was shown if it never is. */
  async reaches(state: string): Promise<void> {
    await waitFor(state, () => this.states.at(-1) === state, 60_000).catch((cause: unknown) => {
      throw new Error(`Expected ${state} after: ${this.states.join(', ')}`, { cause });
    });
  }

  take(message: HostMessage): void {
    if (!('view' in message)) return;
    const { sessions = [], stage } = Object.assign(this.view, message.view);
    appendChange(this.states, sessions.map(labelOf).join(' + ') || NO_SESSION);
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

  const recorder = new Recorder();
  createInterface(Readable.from(body ?? []))
    .on('line', (line) => line && recorder.take(JSON.parse(line) as HostMessage))
    // The stream breaks off when the test ends the host.
    .on('error', () => undefined);
  await waitFor("the host's first view", () => recorder.states.length > 0);
  return recorder;
}
