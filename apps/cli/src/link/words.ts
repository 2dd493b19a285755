import { UNPRINTABLE } from '@open-pets/agent-events';
import { type LinkView, joinCommand } from '@open-pets/protocol';
import { table } from '../table.ts';

export function commandWords(command: readonly string[]): string {
  return joinCommand(command).replace(UNPRINTABLE, '\ufffd');
}

export function addedWords({ name, state }: LinkView): string {
  return state === 'stopped'
    ? `${name} answers. Its sessions will show once you run "openpets start".`
    : `${name} is linked. "openpets sessions" now lists its sessions too.`;
}

export async function listWords(links: readonly LinkView[]): Promise<string> {
  if (links.length === 0)
    return 'There are no links. "openpets link add NAME -- ssh HOST" adds one.';
  const rows = links.map(({ name, state, version, command }) => [
    name,
    state,
    version ?? '',
    commandWords(command),
  ]);
  const notes = links.flatMap(({ name, problem }) => (problem ? [`${name}: ${problem}`] : []));
  if (links[0]?.state === 'stopped') notes.push('Links connect once you run "openpets start".');
  return [await table([['NAME', 'STATE', 'VERSION', 'COMMAND'], ...rows]), ...notes].join('\n\n');
}
