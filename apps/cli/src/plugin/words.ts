import { PERMISSION_WORDS } from '@open-pets/messages';
import english from '@open-pets/messages/plugins/en.json';
import { type PluginRow, canSendSessionNames } from '@open-pets/protocol';
import { table } from '../table.ts';

export const TRUSTED_CODE =
  'An integration is trusted code. It runs with all of your rights, in no sandbox: it can read and change your files and use the network. Add only one that you have read, or whose author you trust.';

/** Lists in words what a plugin asks for. For an update, what is in `fresh` is marked as new. */
export async function termsOf(
  { permissions, hosts }: Pick<PluginRow, 'permissions' | 'hosts'>,
  fresh: readonly string[] = [],
): Promise<string> {
  if (permissions.length === 0) return '  (no permissions)';
  const row = (name: string, words: string): string[] => [
    `  ${name}`,
    fresh.includes(name) ? `${words} (new)` : words,
  ];
  const list = await table([
    ...permissions.map((name) => row(name, english[PERMISSION_WORDS[name]])),
    ...hosts.map((host) => row(host, 'Connect to this host')),
  ]);
  return canSendSessionNames(permissions)
    ? `${list}\n${english['plugins.approval.sendsNames']}`
    : list;
}

/** What became of a plugin that was just turned on. There is no `row` while the host is stopped. */
export function outcome(row: PluginRow | undefined): string {
  if (!row) return 'It will run when OpenPets starts: "openpets start".';
  return `It is ${row.state}.`;
}
