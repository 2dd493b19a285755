import { cleanLabel } from '@open-pets/agent-events';
import { type Client, type Reaction, createClient } from '@open-pets/client';
import { harmless } from '@open-pets/client/in-process';
import type { Shown } from '@open-pets/protocol';
import type { PiApi, PiContext } from './api.ts';

const TIMEOUT_MS = 1_000;
const USAGE = 'Use /openpets status, test, react <reaction> or say <message>.';

async function status(client: Client): Promise<string> {
  const answer = await client.status();
  if ('unavailableReason' in answer) throw new Error(answer.unavailableReason);
  const pet = 'defaultPet' in answer && (answer.defaultPet.displayName ?? answer.defaultPet.id);
  return pet ? `OpenPets is running, and the pet is ${cleanLabel(pet)}.` : 'OpenPets is running.';
}

function receipt({ shown }: Shown): string {
  return shown ? 'Sent to the pet.' : 'Sent, but OpenPets is set not to show it.';
}

async function answer(line: string, agentName: string): Promise<string> {
  const [, name, rest = ''] = /^(\S*)\s*([^]*)$/.exec(line.trim()) ?? [];
  if (!name || name === 'help') return USAGE;

  const client = createClient({ timeoutMs: TIMEOUT_MS });
  switch (name) {
    case 'status':
      return status(client);
    case 'test':
      return receipt(await client.say(`Hello from ${agentName}`, { reaction: 'waving' }));
    case 'react':
      return receipt(await client.react(rest as Reaction));
    case 'say':
      return receipt(await client.say(rest));
    default:
      throw new Error(USAGE);
  }
}

const tell = harmless((context: PiContext | undefined, text: string, level: 'info' | 'error') =>
  context?.ui?.notify(text, level),
);

/** `/openpets` is for the user. The model gets no tool. */
export function registerCommand(pi: PiApi, agentName: string): void {
  pi.registerCommand('openpets', {
    description: 'Talk to the desktop pet: status, test, react <reaction>, say <message>',
    handler: (line = '', context) =>
      answer(line, agentName).then(
        (text) => tell(context, text, 'info'),
        (error: Error) => tell(context, error.message, 'error'),
      ),
  });
}
