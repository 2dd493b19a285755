import type { PartContext } from '../part.ts';
import { commandLine, userShell } from '../system/quoting.ts';

/** The command that sets an agent up again with the choices that it has now. */
export function configureCommand(context: PartContext, force = false): string {
  const { id, scope, project, pet, mode, flags, machine } = context;
  const ownFlags = Object.entries(flags).flatMap(([name, value]) =>
    typeof value === 'string' ? [`--${name}`, value] : [`--${name}`],
  );
  const words = [
    ...['openpets', 'configure', '--agent', id],
    ...(scope === 'user' ? ['--global'] : ['--cwd', project]),
    ...ownFlags,
    ...(pet ? ['--pet', pet] : []),
    ...(mode === 'bundled' ? [] : ['--mode', mode]),
    ...(force ? ['--force'] : []),
  ];
  return commandLine(words, userShell(machine.platform));
}
