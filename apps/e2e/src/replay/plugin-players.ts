// Calls an in-process plugin as its agent did in a recording.

type Handler = (...args: unknown[]) => unknown;

export interface Line {
  ms: number;
  hook: string;
  payload?: Record<string, unknown>;
  [field: string]: unknown;
}

/** Returns what the plugin's handlers returned. */
export type Player = (line: Omit<Line, 'ms'>) => unknown[];

/** The `on` that Pi, OpenClaw and Cordis each give a plugin. */
export class Listeners {
  readonly handlers = new Map<string, Handler[]>();

  readonly on = (name: string, handler: (...args: never[]) => unknown): void => {
    this.handlers.set(name, [...(this.handlers.get(name) ?? []), handler as Handler]);
  };

  emit(name: unknown, ...args: unknown[]): unknown[] {
    return (this.handlers.get(String(name)) ?? []).map((handler) => handler(...args));
  }
}

export function openCodePlayer(hooks: Record<string, Handler>): Player {
  return ({ hook, payload }) => {
    const { input, output } = Object(payload) as Record<string, unknown>;
    const args = hook === 'event' ? [{ event: payload }] : [input, output];
    return [hooks[String(hook)]?.(...args)];
  };
}

export class Pi extends Listeners {
  readonly commands = new Map<string, Handler>();
  readonly registerEntryRenderer: unknown;
  /** A recording names its session only at the start, and some begin after that. */
  #session = { sessionId: 'recorded', cwd: '/home/dev/project' };

  constructor(age: 'new' | 'old' = 'new') {
    super();
    this.registerEntryRenderer = age === 'new' ? () => undefined : undefined;
  }

  registerCommand(name: string, { handler }: { handler: (...args: never[]) => unknown }): void {
    this.commands.set(name, handler as Handler);
  }

  readonly play: Player = ({ hook, payload, ctx }) => {
    const { sessionId, cwd } = Object.assign(this.#session, ctx);
    return this.emit(hook, payload, { cwd, sessionManager: { getSessionId: () => sessionId } });
  };
}

export class Cordis extends Listeners {
  readonly #disposers: (() => unknown)[] = [];
  #header: unknown = { id: 'recorded', cwd: '/home/dev/project' };

  effect(start: () => () => unknown): void {
    this.#disposers.push(start());
  }

  readonly play: Player = ({ hook, header, ...fields }) => {
    if (hook === '(dispose)') return this.#disposers.map((dispose) => dispose());
    const session = { header: (this.#header = header ?? this.#header) };
    if (hook === 'session/event') return this.emit(hook, session, fields);
    return this.emit(
      hook,
      hook === 'session/disposed' ? session : { ...fields, agent: { session } },
    );
  };
}
