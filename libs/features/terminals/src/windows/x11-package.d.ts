/** The part of the `x11` package that we use. It ships no types. */
declare module 'x11' {
  import type { EventEmitter } from 'node:events';
  import type { Socket } from 'node:net';

  /** Returns true to say that it has dealt with an error. */
  export type Callback<Reply> = (error: Error | null | undefined, reply: Reply) => boolean;

  /** Each request with its reply. On a client, each takes a `Callback` as its last argument. */
  export interface Requests {
    InternAtom(onlyIfExists: boolean, name: string): number;
    GetProperty(
      remove: 0,
      window: number,
      property: number,
      anyType: 0,
      offset: number,
      length: number,
    ): { type: number; data: Buffer };
    GetWindowAttributes(window: number): { mapState: number };
    GetGeometry(window: number): { width: number; height: number };
    TranslateCoordinates(from: number, to: number, x: 0, y: 0): { destX: number; destY: number };
    SendClientMessage(to: number, window: number, type: number, format: 32, data: number[]): void;
  }

  export interface Client
    extends EventEmitter, Record<keyof Requests, (...args: unknown[]) => void> {
    stream?: Socket;
    atoms: Record<string, number>;
    ChangeWindowAttributes(window: number, values: { eventMask: number }): void;
  }

  export function createClient(
    options: { display: string; shm: false; disableBigRequests: true },
    done: Callback<{ screen: [{ root: number }] }>,
  ): Client;
}
