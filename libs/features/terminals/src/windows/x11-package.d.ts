/** The part of the `x11` package that we use. It ships no types. */
declare module 'x11' {
  import type { EventEmitter } from 'node:events';
  import type { Socket } from 'node:net';

  /** Returns true to say that it has dealt with an error. */
  export type Callback<Reply> = (error: Error | null | undefined, reply: Reply) => boolean;

  export interface Client extends EventEmitter {
    stream?: Socket;
    atoms: Record<string, number>;
    InternAtom(onlyIfExists: boolean, name: string, done: Callback<number>): void;
    GetProperty(
      remove: 0,
      window: number,
      property: number,
      anyType: 0,
      offset: number,
      length: number,
      done: Callback<{ type: number; data: Buffer }>,
    ): void;
    ChangeWindowAttributes(window: number, values: { eventMask: number }): void;
    GetWindowAttributes(window: number, done: Callback<{ mapState: number }>): void;
    GetGeometry(window: number, done: Callback<{ width: number; height: number }>): void;
    TranslateCoordinates(
      from: number,
      to: number,
      x: number,
      y: number,
      done: Callback<{ destX: number; destY: number }>,
    ): void;
    SendClientMessage(
      destination: number,
      window: number,
      type: number,
      format: 32,
      data: number[],
      done: Callback<void>,
    ): void;
  }

  export function createClient(
    options: { display: string; shm: false; disableBigRequests: true },
    done: Callback<{ screen: [{ root: number }] }>,
  ): Client;
}
