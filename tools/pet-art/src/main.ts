/** Redraws the committed art. `npm run art -- ID...` redraws only those pets. */
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { drawAtlas } from './atlas.ts';
import { pip } from './creatures/pip.ts';
import { drawIcons } from './icons.ts';
import type { Creature } from './rig.ts';

const CREATURES = [pip];
const APPS = fileURLToPath(new URL('../../../apps', import.meta.url));

async function writePack(creature: Creature): Promise<void> {
  const { id, displayName, description } = creature;
  const folder = join(APPS, 'host/pets', id);
  const manifest = { id, displayName, description, spritesheetPath: 'spritesheet.webp' };
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'pet.json'), `${JSON.stringify(manifest, null, 2)}\n`);
  const { size } = await drawAtlas(creature)
    .webp({ quality: 70, alphaQuality: 60, smartSubsample: true })
    .toFile(join(folder, manifest.spritesheetPath));
  console.log(`${id}: ${Math.round(size / 1024)} KiB`);
}

const wanted = process.argv.slice(2);
for (const creature of CREATURES) {
  if (wanted.length === 0 || wanted.includes(creature.id)) await writePack(creature);
}

await mkdir(join(APPS, 'host/icons'), { recursive: true });
for (const [name, icon] of Object.entries(drawIcons(pip))) {
  await icon.toFile(join(APPS, 'host/icons', name));
}
