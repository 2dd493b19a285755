import { Inbox, harmless, objectIn } from '@open-pets/client/in-process';
import { thisMachine } from '@open-pets/protocol/paths';
import { actorOf, changeOf } from './mapping.ts';
import { Session } from './session.ts';

interface SetupContext {
  session?: { sessionId?: unknown };
  cwd?: string;
  onDispose?(cleanUp: () => Promise<void>): void;
}

export interface Plugin {
  name: string;
  manifest: { capabilities: string[] };
  setup(api: unknown, context?: SetupContext): void;
  hooks: { onEvent(event: unknown): void };
}

/**
 * Cline loads a copy of this for each session. `onEvent` is its only hook that cannot steer a turn,
 * and with a hook on tools or on the model Cline prints a warning.
 */
export function create({ pet }: { pet?: string }): Plugin {
  const inbox = new Inbox();
  let session: Session | undefined;

  const setup = (_api: unknown, context?: SetupContext): void => {
    const id = context?.session?.sessionId;
    // Cline also loads plugins only to list them.
    if (typeof id !== 'string') return;
    const own = (session = new Session({ machine: thisMachine(), id, folder: context?.cwd, pet }));
    context?.onDispose?.(() => {
      inbox.drain();
      return own.end();
    });
  };
  const onEvent = (event: unknown): void => {
    const change = changeOf(objectIn(event));
    if (change) session?.take(change, actorOf(objectIn(event)));
  };

  return {
    name: 'openpets',
    manifest: { capabilities: ['hooks'] },
    setup: harmless(setup),
    hooks: { onEvent: inbox.handler(onEvent) },
  };
}
