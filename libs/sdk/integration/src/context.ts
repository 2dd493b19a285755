import { configFiles } from '@open-pets/config';
import type { Context, Integration } from './integration.ts';
import type { Installation } from './launch.ts';
import { readProgramPaths } from './store/program-paths.ts';
import { findNode } from './system/node-path.ts';
import { withVariables } from './system/profiles.ts';

/** The context for an integration: user scope and its default mode, unless `choices` differ. */
export function createContext(
  { machine, product }: Installation,
  integration: Pick<Integration, 'modes'>,
  choices: Partial<Omit<Context, keyof Installation | 'files' | 'node'>> = {},
): Context {
  const programs = { ...readProgramPaths(machine), ...choices.programs };
  return {
    machine: withVariables(machine, choices.profile?.variables),
    profile: choices.profile,
    product,
    files: configFiles(machine),
    programs,
    // A chosen Node that has gone is named all the same, for planning to refuse and doctor to report.
    node: findNode({ machine, programs }) ?? programs.node ?? 'node',
    scope: choices.scope ?? 'user',
    project: choices.project ?? machine.home,
    mode: choices.mode ?? integration.modes[0],
    pet: choices.pet,
    force: choices.force ?? false,
    flags: choices.flags ?? {},
    deep: choices.deep ?? false,
  };
}
