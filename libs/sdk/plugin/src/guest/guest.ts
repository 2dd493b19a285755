import type { Bridge } from '../bridge.ts';
import type { OpenPetsContext, OpenPetsPluginApi, PluginDefinition } from '../types/context.ts';
import { createContext } from './context.ts';
import { Link } from './link.ts';

export interface Guest {
  link: Link;
  ctx: OpenPetsContext;
  /** What a plugin finds in its global scope, besides the language itself. */
  globals: object;
  /** Takes the exports of the plugin's entry, or a promise of them. */
  setEntry(entry: unknown): void;
  deliver(json: string): void;
}

function timers(link: Link): object {
  let lastId = 0;
  const set =
    (repeats: boolean) =>
    (handler: (...args: unknown[]) => unknown, delayMs = 0, ...args: unknown[]): number => {
      const id = ++lastId;
      const params = { id, delayMs: Number(delayMs) || 0, repeats };
      link.register(`timer:${id}`, () => handler(...args), 'timer.set', params);
      return id;
    };
  const clear = (id: unknown): void => {
    if (typeof id !== 'number') return;
    link.call('timer.clear', { id });
    link.unbind(`timer:${id}`);
  };
  return {
    setTimeout: set(false),
    setInterval: set(true),
    clearTimeout: clear,
    clearInterval: clear,
  };
}

/** The part of the API that runs beside the plugin's own code. It decides nothing. */
export function createGuest(bridge: Bridge): Guest {
  const link = new Link(bridge);
  const ctx = createContext(link);
  let entry: unknown;
  let plugin: PluginDefinition | undefined;
  const api: OpenPetsPluginApi = { register: (definition) => void (plugin = definition) };

  link.bind('start', async () => {
    const exported = Object(await entry) as Record<string, unknown>;
    const register = exported.register ?? exported.default;
    if (typeof register === 'function') await register(api);
    if (typeof plugin?.start !== 'function') {
      throw new TypeError(
        'The entry must export register(api), which calls api.register({ start }).',
      );
    }
    await plugin.start(ctx);
  });
  link.bind('stop', () => plugin?.stop?.(ctx));

  return {
    link,
    ctx,
    globals: { OpenPetsPlugin: api, ...timers(link) },
    setEntry: (exported) => void (entry = exported),
    deliver: (json) => link.deliver(json),
  };
}
