import type { EventEmitter } from 'node:events';
import type { ShellEvent, ShellEventName } from '@open-pets/protocol';
import { powerMonitor, screen, webContents } from 'electron';
import { type Battery, batteryEvent, idleEvent } from '../decisions/machine-events.ts';

const IDLE_LOOK_MS = 15_000;
const BATTERY_LOOK_MS = 60_000;

/** Electron tells a battery's level only to a page. */
const READ_BATTERY = `navigator.getBattery().then(({ level, charging }) =>
  ({ percent: Math.round(level * 100), charging }))`;

/** Starts to look out for events, and returns what stops it. */
type Watch = (tell: (event: ShellEvent) => void) => () => void;

function hearing(source: EventEmitter, events: Record<string, () => ShellEvent>): Watch {
  return (tell) => {
    const listeners = Object.entries(events).map(([name, make]) => {
      const listener = (): void => tell(make());
      source.on(name, listener);
      return { name, listener };
    });
    return () => listeners.forEach(({ name, listener }) => source.off(name, listener));
  };
}

function polling<Reading>(
  everyMs: number,
  read: () => Reading | Promise<Reading>,
  compare: (before: Reading | undefined, now: Reading) => ShellEvent | undefined,
): Watch {
  return (tell) => {
    let last: Reading | undefined;
    const look = async (): Promise<void> => {
      const now = await read();
      const event = compare(last, now);
      last = now;
      if (event) tell(event);
    };
    const timer = setInterval(() => void look().catch(console.error), everyMs);
    return () => clearInterval(timer);
  };
}

const readBattery = (): Promise<Battery> | undefined =>
  webContents.getAllWebContents()[0]?.executeJavaScript(READ_BATTERY);

function watches(): [ShellEventName[], Watch][] {
  const event =
    (name: ShellEventName, payload = {}) =>
    (): ShellEvent => ({ name, payload });
  const displays = (): ShellEvent => ({
    name: 'display:changed',
    payload: { displays: screen.getAllDisplays().length },
  });
  return [
    [['screen:locked'], hearing(powerMonitor, { 'lock-screen': event('screen:locked') })],
    [['screen:unlocked'], hearing(powerMonitor, { 'unlock-screen': event('screen:unlocked') })],
    [
      ['power:charging'],
      hearing(powerMonitor, {
        'on-ac': event('power:charging', { charging: true }),
        'on-battery': event('power:charging', { charging: false }),
      }),
    ],
    [
      ['display:changed'],
      hearing(screen, {
        'display-added': displays,
        'display-removed': displays,
        'display-metrics-changed': displays,
      }),
    ],
    [
      ['idle:enter', 'idle:exit'],
      polling(IDLE_LOOK_MS, () => powerMonitor.getSystemIdleTime(), idleEvent),
    ],
    [['power:battery-low'], polling(BATTERY_LOOK_MS, readBattery, batteryEvent)],
  ];
}

/** The events for plugins. One that no plugin listens to is neither watched for nor sent. */
export class PluginEvents {
  readonly #watches = watches();
  readonly #running = new Map<Watch, () => void>();
  #wanted: readonly ShellEventName[] = [];

  constructor(private readonly send: (event: ShellEvent) => void) {}

  readonly tell = (event: ShellEvent): void => {
    if (this.#wanted.includes(event.name)) this.send(event);
  };

  listenTo(wanted: readonly ShellEventName[]): void {
    this.#wanted = wanted;
    for (const [names, watch] of this.#watches) {
      if (names.some((name) => wanted.includes(name))) {
        if (!this.#running.has(watch)) this.#running.set(watch, watch(this.tell));
      } else {
        this.#running.get(watch)?.();
        this.#running.delete(watch);
      }
    }
  }
}
