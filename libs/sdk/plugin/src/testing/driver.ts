import { setImmediate as yieldToLoop } from 'node:timers/promises';
import type { FakeClock } from './fake-clock.ts';

/** Runs a test's steps with the plugin's globals in place, until the plugin has nothing left to do. */
export class Driver {
  constructor(
    private readonly clock: FakeClock,
    private readonly globals: object,
  ) {}

  /** A step that waits on a timer, as a command may, moves the clock just as far as it has to. */
  step(work: () => unknown): Promise<void> {
    return this.#withGlobals(async () => {
      let finished = false;
      const result = (async () => work())().finally(() => (finished = true));
      result.catch(() => undefined);
      do await yieldToLoop();
      while (!finished && this.clock.runNext(Infinity));
      await result;
    });
  }

  runUntil(time: number): Promise<void> {
    return this.#withGlobals(async () => {
      do await yieldToLoop();
      while (this.clock.runNext(time));
      this.clock.time = time;
    });
  }

  async #withGlobals(work: () => Promise<void>): Promise<void> {
    const replacements = { ...this.globals, Date: this.clock.dateClass() };
    const originals = Object.keys(replacements).map((name) => [
      name,
      Reflect.get(globalThis, name),
    ]);
    Object.assign(globalThis, replacements);
    try {
      await work();
    } finally {
      Object.assign(globalThis, Object.fromEntries(originals));
    }
  }
}
