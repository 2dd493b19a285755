// Where an agent may be set up: here, and in each project and profile on record.
import { existsSync } from 'node:fs';
import type { Machine } from '@open-pets/protocol/paths';
import { createContext } from '../context.ts';
import { RequestError } from '../errors.ts';
import type { Integration } from '../integration.ts';
import type { Installation } from '../launch.ts';
import { type Connection, listConnections, presentFolder } from '../store/connections.ts';
import { isHomeFolder } from '../system/folders.ts';
import { variablesLeadingTo, withVariables } from '../system/profiles.ts';
import { type Request, projectFolder } from './request.ts';

export function distinct(requests: readonly Request[]): Request[] {
  const placeOf = ({ cwd, flags, profile }: Request): string =>
    JSON.stringify([cwd, flags, profile?.folder]);
  return [...new Map(requests.map((request) => [placeOf(request), request])).values()];
}

function findRequest(
  installation: Installation,
  integration: Integration,
  connection: Connection,
): Request | undefined {
  const { scope, flags, variables: recorded } = connection;
  const folder = presentFolder(connection);
  const place = scope === 'user' ? { global: true, flags } : { cwd: folder, flags };
  const { machine } = installation;
  const context = createContext(installation, integration);
  const folderOn = (other: Machine): string =>
    integration.folder?.({ ...context, machine: other }) ?? folder;

  const then = folderOn(withVariables(machine, recorded));
  const wanted = scope === 'user' ? folder : then;
  if (wanted === folderOn(machine))
    return scope === 'user' || existsSync(folder) ? place : undefined;
  if (!existsSync(folder)) return undefined;
  const variables = then === wanted ? recorded : variablesLeadingTo(wanted, machine, folderOn);
  return variables && { ...place, profile: { folder: wanted, variables } };
}

/** The request that reaches a recorded setup under the present environment, if any does. */
export function requestFor(...args: Parameters<typeof findRequest>): Request | undefined {
  try {
    return findRequest(...args);
  } catch {
    // An integration that throws, or a damaged record of ours, shows in the agent's usual row.
    return undefined;
  }
}

/** This project's setup of an agent and the user's: the usual one, and each other on record. */
export function requestsHere(
  installation: Installation,
  integration: Integration,
  connections: readonly Connection[],
  project: string | undefined,
): Request[] {
  const recorded = connections
    .filter(({ id, scope }) => id === integration.id && scope === 'user')
    .flatMap((connection) => requestFor(installation, integration, connection) ?? []);
  const inProject = project && integration.scopes[0] === 'project';
  return distinct([
    ...(inProject ? [{ cwd: project, flags: {} }] : []),
    { global: true, flags: {} },
    ...recorded,
  ]);
}

/** The project folder. The home folder does not count as one, since its files are the user scope's. */
export function projectHere(
  { machine }: Installation,
  cwd: string | undefined,
): string | undefined {
  const project = projectFolder(cwd);
  return isHomeFolder(machine, project) ? undefined : project;
}

/** A name for a user-scope setup, made of its profile folder and flags. The usual setup has none. */
export function profileName({ profile, flags = {} }: Request): string | undefined {
  return [profile?.folder, ...Object.values(flags)].filter(Boolean).join(', ') || undefined;
}

/** The request for the user's setup of that name. */
export function profileRequest(
  installation: Installation,
  integration: Integration,
  name: string | undefined,
): Request {
  const connections = name === undefined ? [] : listConnections(installation.machine);
  const requests = requestsHere(installation, integration, connections, undefined);
  const found = requests.find((request) => profileName(request) === name);
  if (found) return found;
  const message = `${integration.name} is no longer connected in that profile.`;
  throw new RequestError({ message, remedy: 'Check the list again.' });
}
