import type { Clock } from '@open-pets/plugin-sdk/host';

/** Timers stand still while a computer sleeps, so a long wait looks at the time this often. */
const RECHECK_MS = 15_000;

export const wallClock: Clock = {
  now: () => Date.now(),
  at(time, work) {
    let timer: NodeJS.Timeout;
    const wait = (): void => {
      const delay = Math.min(Math.max(time - Date.now(), 1), RECHECK_MS);
      timer = setTimeout(() => (Date.now() >= time ? work() : wait()), delay);
    };
    wait();
    return () => clearTimeout(timer);
  },
};
