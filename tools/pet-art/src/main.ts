/** Redraws the committed art. `npm run art -- ID...` redraws only those pets. */
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { drawAtlas } from './atlas.ts';
import { bolt } from './creatures/bolt.ts';
import { inky } from './creatures/inky.ts';
import { lottie } from './creatures/lottie.ts';
import { nita } from './creatures/nita.ts';
import { otus } from './creatures/otus.ts';
import { pip } from './creatures/pip.ts';
import { prickle } from './creatures/prickle.ts';
import { drawIcons } from './icons.ts';
import type { Creature } from './rig.ts';
import { TERMINAL_FRAMES } from './terminal/frames.ts';

const CREATURES = [pip, bolt, inky, lottie, nita, otus, prickle];
const APPS = fileURLToPath(new URL('../../../apps', import.meta.url));

const writeJson = (path: string, value: object): Promise<void> =>
  writeFile(path, `${JSON.stringify(value, null, 2)}\n`);

async function writePack(creature: Creature): Promise<void> {
  const { id, displayName, description } = creature;
  const folder = join(APPS, 'host/pets', id);
  const manifest = { id, displayName, description, spritesheetPath: 'spritesheet.webp' };
  await mkdir(folder, { recursive: true });
  await writeJson(join(folder, 'pet.json'), manifest);
  const sheet = await drawAtlas(creature);
  await writeFile(join(folder, manifest.spritesheetPath), sheet);
  console.log(`${id}: ${Math.round(sheet.length / 1024)} KiB`);
}

const wanted = process.argv.slice(2);
for (const creature of CREATURES) {
  if (wanted.length === 0 || wanted.includes(creature.id)) await writePack(creature);
}

await mkdir(join(APPS, 'host/icons'), { recursive: true });
for (const [name, icon] of Object.entries(drawIcons(pip))) {
  await icon.toFile(join(APPS, 'host/icons', name));
}

await writeJson(join(APPS, 'cli/src/watch/pet-frames.json'), TERMINAL_FRAMES);
