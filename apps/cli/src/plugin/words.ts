import { PLUGIN_PERMISSIONS, type PluginPermission, type PluginRow } from '@open-pets/protocol';
import { table } from '../table.ts';

export const TRUSTED_CODE =
  'An integration is trusted code. It runs with all of your rights, in no sandbox: it can read and change your files and use the network. Add only one that you have read, or whose author you trust.';

/** Lists permissions in words. For an update, those in `fresh` are marked as new. */
export function permissionList(
  permissions: readonly PluginPermission[],
  fresh: readonly PluginPermission[] = [],
): Promise<string> | string {
  if (permissions.length === 0) return '  (no permissions)';
  return table(
    permissions.map((name) => [
      `  ${name}`,
      `${PLUGIN_PERMISSIONS[name]}${fresh.includes(name) ? ' (new)' : ''}`,
    ]),
  );
}

/** What became of a plugin that was just turned on. There is no `row` while the host is stopped. */
export function outcome(row: PluginRow | undefined): string {
  if (!row) return 'It will run when OpenPets starts: "openpets start".';
  return `It is ${row.state}.`;
}
