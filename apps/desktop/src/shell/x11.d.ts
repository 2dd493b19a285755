/** The part of the `x11` package that the shell uses. It ships no types. */
declare module 'x11' {
  import type { EventEmitter } from 'node:events';

  type Callback<Reply> = (error: Error | null | undefined, reply: Reply) => void;

  export interface Fixes {
    SelectSelectionInput(window: number, selection: number, eventMask: number): void;
  }

  export interface Client extends EventEmitter {
    InternAtom(onlyIfExists: boolean, name: string, done: Callback<number>): void;
    GetSelectionOwner(selection: number, done: Callback<number>): void;
    QueryPointer(window: number, done: Callback<{ rootX: number; rootY: number }>): void;
    require(extension: 'fixes', done: Callback<Fixes>): void;
  }

  export function createClient(
    options: { display: string; shm: false; disableBigRequests: true },
    done: Callback<{ screen: [{ root: number }] }>,
  ): Client;
}
