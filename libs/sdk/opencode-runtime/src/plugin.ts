import { projectName } from '@open-pets/agent-events';
import { createClient, createLeaseKeeper, createReporter } from '@open-pets/client';
import { inBackground, objectIn, waitAtMost } from '@open-pets/client/in-process';
import { type LeaseRequest, REACTIONS } from '@open-pets/protocol';
import { type Hooks, createHooks } from './mapping.ts';

const DISPOSE_TIMEOUT_MS = 500;

interface LazyLease {
  /** Acquires the lease at the first activity, and at any later one renews it if it is near its end. */
  touch(): void;
  close(): Promise<void>;
}

function lazyLease(request: LeaseRequest): LazyLease {
  // The client is made for each call, because making one fails on half-set remote variables.
  const keeper = createLeaseKeeper({ call: async (...call) => createClient().call(...call) });
  const later = inBackground();
  let isHeld = false;

  const renew = async (): Promise<void> => {
    if (isHeld) keeper.touch();
    else keeper.hold(request);
    isHeld = true;
  };
  return { touch: () => later(renew), close: () => keeper.close() };
}

/** How this process was started. The terminal interface runs plugins in a worker with no arguments. */
function launch(): { headless: boolean; sharedProcess: boolean } {
  const words = process.argv.slice(2);
  const command = words.find((word) => ['run', 'serve', 'web'].includes(word));
  const hasPrompt = words.some((word) => ['-i', '--interactive'].includes(word));
  return {
    headless: command === 'run' && !hasPrompt,
    sharedProcess: command === 'serve' || command === 'web',
  };
}

/** An option of the wrong kind is ignored. */
async function serve(id: string, input: unknown, options: unknown): Promise<Hooks> {
  const { directory: folder } = objectIn(input);
  const { pet: petOption, excludeReactions } = objectIn(options);
  const pet = (typeof petOption === 'string' && petOption.trim()) || undefined;
  const excluded: unknown[] = Array.isArray(excludeReactions) ? excludeReactions : [];
  const mute = REACTIONS.filter((reaction) => excluded.includes(reaction));
  const { pid } = process;
  const { headless, sharedProcess } = launch();

  const reporter = createReporter({ agent: id, pet, sharedProcess });
  const agent = { id, pid, project: projectName(folder) };
  const lease = lazyLease({ requestedPetId: pet, agent });
  const hooks = createHooks((report) => {
    reporter.report({ ...report, folder, pid, headless, mute });
    lease.touch();
  });

  return {
    ...hooks,
    async dispose() {
      await hooks.dispose();
      await waitAtMost(Promise.all([reporter.flush(), lease.close()]), DISPOSE_TIMEOUT_MS);
    },
  };
}

export interface Plugin {
  id: string;
  server(input?: unknown, options?: unknown): Promise<Hooks>;
}

/** The plugin for an agent of this family. The options in its config come before `presets`. */
export function createPlugin(agent: string, presets?: object): Plugin {
  return {
    id: `open-pets-${agent}`,
    server: (input, options) => serve(agent, input, { ...presets, ...objectIn(options) }),
  };
}
