import type {
  Habits,
  Move,
  PluginCommand,
  PluginLogLine,
  PluginMenuItem,
  PluginPermission,
  PluginSurface,
  PluginValues,
  Reaction,
} from '@open-pets/protocol';
import type { Capability, OpenPetsContext, OpenPetsPluginApi } from './context.ts';
import type { PluginEvents } from './events.ts';
import type { SystemInfo, SystemMetrics } from './system.ts';
import type { Alert, DismissReason, Notification, SoundRef, Toast } from './ui.ts';

/** Milliseconds, or text such as `90s`, `25m`, `2h` or `1d`. */
export type Duration = number | string;

export type Register<Config = PluginValues> = (api: OpenPetsPluginApi<Config>) => unknown;

export interface HarnessOptions {
  /** The plugin's folder. It is validated, and gives the permissions, defaults, locales and assets. */
  folder?: string | URL;
  /** Those of `folder`, or else all of them, unless given. */
  permissions?: readonly PluginPermission[];
  /** The approved hosts. Those of `folder` and its `url` settings, or else any, unless given. */
  hosts?: readonly string[];
  config?: PluginValues;
  /** What is in storage at the start, as after a restart. */
  storage?: PluginValues;
  /** The present time unless given. */
  nowMs?: number;
  locales?: Record<string, Record<string, string>>;
  /** `en` unless given. */
  locale?: string;
}

export interface RecordedBubble {
  handle: { id: string };
  /** As the plugin wrote it, with its updates applied. */
  spec: Alert;
  readonly dismissed: boolean;
}

export interface NetCall {
  url: string;
  method: string;
  /** As they would be sent, with names in lower case. */
  headers: Record<string, string>;
  body?: string;
}

export interface MockReply {
  /** 200 unless given. */
  status?: number;
  headers?: Record<string, string>;
  text?: string;
  json?: unknown;
  /** The body in pieces, as a stream gets it. */
  chunks?: string[];
  /** The connection fails with this message. */
  error?: string;
  /** No answer comes, so the request runs out of time. */
  hangs?: boolean;
}

/** What the plugin has done so far. Calls that were refused are only in `errors`. */
export interface RecordedCalls {
  /** The text of every bubble and alert. */
  speak: string[];
  react: Reaction[];
  statusReactions: (Reaction | null)[];
  status: NonNullable<PluginSurface['status']>[];
  bubbles: RecordedBubble[];
  alerts: RecordedBubble[];
  toasts: Toast[];
  sounds: { sound: SoundRef; volume?: number }[];
  notifications: Notification[];
  netCalls: NetCall[];
  moves: (Move & { petId: string })[];
  /** Each call of `followCursor` or `physics`. */
  habits: (Habits & { petId: string })[];
  logs: PluginLogLine[];
  /** Refused calls, and the reason why the host would have stopped the plugin. */
  errors: string[];
  readonly dismissedBubbles: string[];
  readonly storage: Map<string, unknown>;
  readonly schedules: Map<string, { id: string; nextRunMs: number }>;
  readonly commands: Map<string, PluginCommand>;
  readonly capabilities: Map<string, Capability>;
  readonly menuItems: PluginMenuItem[];
}

/** Await each control: it returns once the plugin has nothing left to do. */
export interface TestHarness {
  ctx: OpenPetsContext;
  calls: RecordedCalls;
  /** While a control runs, `Date` and the `setTimeout` family follow this clock too. */
  clock: {
    now(): number;
    /** Runs everything that comes due on the way, in order. */
    advance(duration: Duration): Promise<void>;
    /** Jumps, as a suspended computer does, and then catches up. */
    sleep(duration: Duration): Promise<void>;
  };
  net: {
    /** Answers the addresses that begin with `prefix`. The latest mock that fits is used. */
    mock(prefix: string, reply: MockReply | ((call: NetCall) => MockReply)): void;
  };
  /** What either leaves out stays as it is. */
  system: {
    set(info: Partial<Omit<SystemInfo, 'locale'>>): void;
    setMetrics(metrics: Partial<SystemMetrics>): void;
  };
  /** What the user would see now. */
  surface(): PluginSurface;

  start(): Promise<void>;
  stop(): Promise<void>;
  emit<Name extends keyof PluginEvents>(
    event: Name,
    payload?: Partial<PluginEvents[Name]>,
  ): Promise<void>;
  runCommand(id: string, values?: PluginValues): Promise<void>;
  selectMenuItem(id: string): Promise<void>;
  /** Settings that `values` leaves out stay as they are. */
  setConfig(values: PluginValues): Promise<void>;
  /** Replaces the pets that are out. At first there is one, whose id is `default`. */
  setPets(pets: { id: string; name?: string; visible?: boolean }[]): Promise<void>;
  fireBubbleAction(bubbleId: string, actionId: string): Promise<void>;
  fireBubbleSubmit(bubbleId: string, values: PluginValues): Promise<void>;
  dismissBubble(bubbleId: string, reason?: DismissReason): Promise<void>;

  /** A string matches any text that holds it. */
  expectSpoke(text: string | RegExp): void;
  expectReacted(reaction: Reaction): void;
  /** Returns the latest bubble that has all of these properties. */
  expectBubble(expected: Alert & { textMatch?: string | RegExp }): RecordedBubble;
  expectScheduled(id: string): void;
  /** `expected` is the value itself, or a function that approves of it. */
  expectStored(key: string, expected?: unknown): void;
  expectNotified(text?: string | RegExp): void;
  /** Returns the latest request whose address matches. */
  expectNetCall(url: string | RegExp): NetCall;
  expectNoErrors(): void;
}
