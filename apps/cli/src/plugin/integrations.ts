import { createClient } from '@open-pets/client';
import * as manage from '@open-pets/integration-sdk/manage';
import type { AddedIntegration } from '@open-pets/protocol';
import { builtInIntegrations } from '@open-pets/registry';
import { currentRoster, installation, perform } from '../setup/session.ts';

export { isIntegrationFolder } from '@open-pets/integration-sdk/manage';

interface Inspection {
  problems: manage.ManifestProblem[];
  id?: string;
  name?: string;
}

/** A running host reads the list again when asked for it. A stopped one reads it when it starts. */
async function tellHost(): Promise<void> {
  const client = createClient({ localOnly: true });
  await client.call('integrations.added', {}).catch(() => undefined);
}

/** Runs none of the folder's code. */
export async function inspectIntegration(folder: string): Promise<Inspection> {
  const { problems, manifest } = manage.checkManifest(folder, builtInIntegrations);
  return { problems, id: manifest?.id, name: manifest?.name };
}

export async function addIntegration(folder: string): Promise<{ id: string; name: string }> {
  const added = await perform(manage.addIntegration(installation, builtInIntegrations, folder));
  await tellHost();
  return added;
}

export async function listIntegrations(): Promise<AddedIntegration[]> {
  return (await currentRoster()).added;
}

/** False when no added integration has that id. */
export async function removeIntegration(id: string): Promise<boolean> {
  const removed = await perform(manage.forgetIntegration(installation, await currentRoster(), id));
  if (removed) await tellHost();
  return removed;
}
