// A plugin's `ctx` (the guest) and the API behind it (the runtime) exchange nothing but JSON text,
// in the host's sandbox and in the test harness alike.

/** Takes a method's params and gives its `Reply`. */
export type Bridge = (method: string, params: string) => string;

/** The parts of `Intl` that the runtime stands in for. */
export const INTL_FORMATTERS = [
  'DateTimeFormat',
  'ListFormat',
  'NumberFormat',
  'PluralRules',
  'RelativeTimeFormat',
] as const;
export const INTL_METHODS = [
  'format',
  'formatRange',
  'formatToParts',
  'resolvedOptions',
  'select',
] as const;

export const SUBSCRIPTION_KINDS = ['event', 'storage', 'config', 'menu', 'tick', 'pets'] as const;

export interface Thrown {
  name: string;
  message: string;
  stack?: string;
}

export interface Reply {
  value?: unknown;
  error?: Thrown;
  /** The call takes time. Its real reply comes on this channel. */
  later?: string;
}

/** Runs the guest's handlers on a channel, such as `schedule:tea` or `event:pet:clicked`. */
export interface Delivery {
  channel: string;
  value?: unknown;
  /** The guest calls `settle` with this once the handlers have finished. */
  task?: number;
  /** An error of the handlers fails only the task, and does not stop the plugin. */
  failsAlone?: boolean;
  /** Nothing more will come on this channel. */
  last?: boolean;
}

export function toThrown(error: unknown): Thrown {
  const { name = 'Error', message = error, stack } = Object(error) as Record<string, unknown>;
  return { name: String(name), message: String(message), stack: stack ? String(stack) : undefined };
}
