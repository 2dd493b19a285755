import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { builtInIntegrations } from '@open-pets/registry';

const INTEGRATIONS = fileURLToPath(new URL('../../../libs/integrations/', import.meta.url));

/** The exports of this file in each integration's `test` folder that has one, in the registry's order. */
export function declaredIn<Exports>(name: string): Promise<(Exports & { id: string })[]> {
  return Promise.all(
    builtInIntegrations
      .map(({ id }) => ({ id, file: `${INTEGRATIONS}${id}/test/${name}` }))
      .filter(({ file }) => existsSync(file))
      .map(async ({ id, file }) => ({ ...((await import(file)) as Exports), id })),
  );
}
