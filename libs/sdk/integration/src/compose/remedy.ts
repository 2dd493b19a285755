import type { Context } from '../integration.ts';
import type { PartContext } from '../part.ts';
import { commandLine, userShell } from '../system/quoting.ts';

/** Gives a command the variables of the profile that it is meant for. */
function variablePrefix({ profile, machine }: Pick<Context, 'profile' | 'machine'>): string {
  const assignment = ([name, value]: [string, string]): string =>
    userShell(machine.platform) === 'powershell'
      ? `$env:${name} = '${value.replaceAll("'", "''")}'; `
      : `${name}=${commandLine([value], 'posix')} `;
  return Object.entries(profile?.variables ?? {})
    .map(assignment)
    .join('');
}

type Setting = Pick<PartContext, 'id' | 'scope' | 'project' | 'profile' | 'flags' | 'machine'>;

function commandOn(setting: Setting, verb: string, more: readonly string[] = []): string {
  const { id, scope, project, flags, machine } = setting;
  const ownFlags = Object.entries(flags).flatMap(([name, value]) =>
    typeof value === 'string' ? [`--${name}`, value] : [`--${name}`],
  );
  const words = [
    ...['openpets', verb, '--agent', id],
    ...(scope === 'user' ? ['--global'] : ['--cwd', project]),
    ...ownFlags,
    ...more,
  ];
  return variablePrefix(setting) + commandLine(words, userShell(machine.platform));
}

/** The command that sets an agent up again with the choices that it has now. */
export function configureCommand(context: PartContext, force = false): string {
  const { pet, mode } = context;
  return commandOn(context, 'configure', [
    ...(pet ? ['--pet', pet] : []),
    ...(mode === 'bundled' ? [] : ['--mode', mode]),
    ...(force ? ['--force'] : []),
  ]);
}

export function removeCommand(setting: Setting): string {
  return commandOn(setting, 'remove');
}
