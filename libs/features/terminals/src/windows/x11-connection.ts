import type { Rect } from '@open-pets/protocol';
import { type Callback, type Client, type Requests, createClient } from 'x11';
import { Obstacle } from '../obstacles.ts';

const TIMEOUT_MS = 4_000;
const MAX_PROPERTY_WORDS = 4_096;
const MAP_STATE_VIEWABLE = 2;
const SUBSTRUCTURE_NOTIFY = 1 << 19;
const PROPERTY_CHANGE = 1 << 22;

function replyTo<Reply>(send: (done: Callback<Reply>) => void): Promise<Reply> {
  return new Promise((resolve, reject) =>
    send((error, reply) => {
      if (error) reject(error);
      else resolve(reply);
      return true;
    }),
  );
}

/** The few requests that we make of an X server, as promises. */
export class X11Connection {
  constructor(
    private readonly client: Client,
    readonly root: number,
  ) {}

  #ask<Name extends keyof Requests>(
    name: Name,
    ...args: Parameters<Requests[Name]>
  ): Promise<ReturnType<Requests[Name]>> {
    return replyTo((done) => this.client[name](...args, done));
  }

  atom(name: string): Promise<number> {
    return this.#ask('InternAtom', false, name);
  }

  /** A property that holds 32-bit values, or `undefined` when the window lacks it. */
  async numbers(window: number, name: string): Promise<number[] | undefined> {
    const property = await this.atom(name);
    const reply = await this.#ask('GetProperty', 0, window, property, 0, 0, MAX_PROPERTY_WORDS);
    if (reply.type === 0) return undefined;
    const { data } = reply;
    return Array.from({ length: data.length / 4 }, (_, index) => data.readUInt32LE(index * 4));
  }

  async isViewable(window: number): Promise<boolean> {
    const { mapState } = await this.#ask('GetWindowAttributes', window);
    return mapState === MAP_STATE_VIEWABLE;
  }

  /** The window's inside, without the frame that the window manager draws. */
  async bounds(window: number): Promise<Rect> {
    const [{ destX, destY }, { width, height }] = await Promise.all([
      this.#ask('TranslateCoordinates', window, this.root, 0, 0),
      this.#ask('GetGeometry', window),
    ]);
    return { x: destX, y: destY, width, height };
  }

  /** Calls `listener` once it is listening, and whenever a window moves, comes, goes or is raised. */
  async onWindowsChange(listener: () => void): Promise<never> {
    const eventMask = SUBSTRUCTURE_NOTIFY | PROPERTY_CHANGE;
    this.client.on('event', listener).ChangeWindowAttributes(this.root, { eventMask });
    // A reply shows that the server has dealt with the request before it.
    await this.isViewable(this.root);
    listener();
    return new Promise(() => undefined);
  }

  /** Calls `listener` whenever that property of the root window is set. */
  onRootProperty(property: number, listener: () => void): Promise<never> {
    this.client
      .on('event', ({ atom }: { atom?: number }) => atom === property && listener())
      .ChangeWindowAttributes(this.root, { eventMask: PROPERTY_CHANGE });
    return new Promise(() => undefined);
  }

  async tellWindowManager(window: number, message: string, data: number[]): Promise<void> {
    const type = await this.atom(message);
    await this.#ask('SendClientMessage', this.root, window, type, 32, data);
  }
}

/** Connects for the length of `work`, or until `signal` aborts. */
export async function withX11<Result>(
  display: string,
  work: (connection: X11Connection) => Promise<Result>,
  signal = AbortSignal.timeout(TIMEOUT_MS),
): Promise<Result> {
  let client: Client | undefined;
  const hangUp = (): void => void client?.stream?.destroy();
  return new Promise<Result>((resolve, reject) => {
    const lost = (): void => reject(new Obstacle('silentDisplay', display));
    signal.addEventListener('abort', lost);
    replyTo<{ screen: [{ root: number }] }>((done) => {
      client = createClient({ display, shm: false, disableBigRequests: true }, done);
      client.on('error', lost).on('end', lost);
    }).then(({ screen }) => {
      if (signal.aborted) return hangUp();
      // The package shares one table of atoms between connections, and a new server voids it.
      const connected = Object.assign(client as Client, { atoms: {} });
      work(new X11Connection(connected, screen[0].root)).then(resolve, reject);
    }, lost);
  }).finally(hangUp);
}
