import { cp, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const templates = fileURLToPath(new URL('templates', import.meta.url));

/** Each template in dist is the common files with its own on top. */
export default async function layOutTemplates(dist: string): Promise<void> {
  for (const template of (await readdir(templates)).filter((name) => name !== 'common')) {
    for (const part of ['common', template]) {
      await cp(join(templates, part), join(dist, 'templates', template), { recursive: true });
    }
  }
}
