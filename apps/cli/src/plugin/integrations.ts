import type { AddedIntegration } from '@open-pets/protocol';
import { call } from '../call.ts';
import { plain } from '../setup/words.ts';

/** A failure may quote the integration's own words, which must not steer the terminal. */
function failPlainly({ message }: Error): never {
  throw new Error(plain(message));
}

export async function addIntegration(folder: string): Promise<void> {
  await call('integrations.add', { folder }).catch(failPlainly);
}

export async function listIntegrations(): Promise<AddedIntegration[]> {
  return (await call('integrations.added', {})).result.integrations;
}

/** False when no added integration has that id. */
export async function removeIntegration(id: string): Promise<boolean> {
  if (!(await listIntegrations()).some((added) => added.id === id)) return false;
  await call('integrations.forget', { id }).catch(failPlainly);
  return true;
}
