import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { type CommandMode, PET_ID_PATTERN } from '@open-pets/protocol';
import { createContext } from '../context.ts';
import { RequestError, SetupError } from '../errors.ts';
import type { Action, Context, Integration, Profile, Scope } from '../integration.ts';
import type { Installation } from '../launch.ts';
import { listConnections } from '../store/connections.ts';
import { runnable } from '../system/programs.ts';

/** What the user asked for, before it is checked against what the integration takes. */
export interface Request {
  global?: boolean;
  /** The project, when the user named one. Else it is the working folder. */
  cwd?: string;
  profile?: Profile;
  pet?: string;
  mode?: CommandMode;
  force?: boolean;
  flags?: Context['flags'];
  /** Where the agent's command is, and which Node to use. Both are remembered. */
  program?: string;
  node?: string;
}

/** The desktop app's own files move with every update, so no config may name them. */
export function modesOnOffer({ modes }: Integration): CommandMode[] {
  return modes.filter((mode) => mode !== 'local' || !process.versions.electron);
}

function checkFlags(
  integration: Integration,
  action: Action,
  request: Request,
  scope: Scope,
): void {
  const { id, name, refuses, supportsPet, program } = integration;
  const modes = modesOnOffer(integration);
  const refuse = (what: string, remedy = 'Leave it out.'): never => {
    throw new RequestError({ message: `${name} does not take ${what}.`, remedy });
  };

  for (const flag of refuses) if (request[flag]) refuse(`--${flag}`);
  if (request.program !== undefined && !program) refuse('--program');
  if (request.pet !== undefined && !supportsPet) refuse('--pet', 'It always uses the default pet.');
  if (request.mode && !modes.includes(request.mode)) {
    refuse(`--mode ${request.mode}`, `The modes of ${id} are: ${modes.join(', ')}.`);
  }
  const groups = new Map<string | undefined, string>();
  for (const given of Object.keys(request.flags ?? {})) {
    const flag = integration.flags.find((each) => each.name === given);
    if (!flag || (action === 'remove' && !flag.selects)) refuse(`--${given}`);
    const rival = flag?.group && groups.get(flag.group);
    if (rival) refuse(`--${rival} together with --${given}`, 'Give one of the two.');
    groups.set(flag?.group, given);
    if (flag?.scope && flag.scope !== scope) {
      refuse(`--${given} at ${scope} scope`, `${scope === 'user' ? 'Leave out' : 'Add'} --global.`);
    }
  }
}

function checkPet(pet: string | undefined): void {
  if (pet === undefined || PET_ID_PATTERN.test(pet)) return;
  throw new RequestError({
    message: `${JSON.stringify(pet)} is not a pet id, which has only a-z, 0-9, "-" and "_".`,
    remedy: 'Run "openpets pets" to list the ids.',
  });
}

export function projectFolder(cwd = '.'): string {
  if (statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(cwd);
  const remedy = 'Give --cwd a folder that exists.';
  throw new SetupError({ message: `${resolve(cwd)} is not a folder.`, remedy });
}

function recordedProject({ machine }: Installation, cwd: string): string {
  const recorded = listConnections(machine).find(({ folder }) => folder === resolve(cwd));
  return recorded?.folder ?? projectFolder(cwd);
}

/** Links are not followed: a version manager's link is the form that survives upgrades. */
function checkProgramPath(path: string): string {
  const absolute = resolve(path);
  if (runnable(absolute)) return absolute;
  const remedy = 'Give the full path of the program itself.';
  throw new SetupError({ message: `${absolute} is not a program that can be run.`, remedy });
}

/** The paths that a request sets, by program name. An empty one clears the setting. */
export function programsIn({ program }: Integration, request: Request): Record<string, string> {
  const agent = program && { [program.name]: request.program };
  const given = Object.entries({ node: request.node, ...agent });
  return Object.fromEntries(
    given.flatMap(([name, path]) =>
      path === undefined ? [] : [[name, path && checkProgramPath(path)]],
    ),
  );
}

/** Throws a `RequestError` for whatever the integration does not take. */
export function contextFor(
  installation: Installation,
  integration: Integration,
  action: Action,
  request: Request,
): Context {
  const { global, cwd, pet, mode, force, flags, profile } = request;
  const scope = global ? 'user' : integration.scopes[0];
  checkFlags(integration, action, request, scope);
  checkPet(pet);

  // Removing from a project that is gone forgets it.
  const isGone = action === 'remove' && cwd !== undefined && !existsSync(cwd);
  const project =
    scope === 'user' ? undefined : isGone ? recordedProject(installation, cwd) : projectFolder(cwd);
  const programs = programsIn(integration, request);
  const choices = { scope, project, profile, pet, mode, force, flags, programs };
  return createContext(installation, integration, choices);
}
