import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { DIST, type Sandbox } from '@open-pets/testing';
import { ZipFile } from 'yazl';
import { type Suite, nodeStartups, openpets } from '../harness.ts';

const ROUNDS = 11;
const SHEET = join(DIST, 'pets', 'builtin', 'spritesheet.webp');

const manifestOf = (id: string): string =>
  JSON.stringify({ id, displayName: id, description: 'A pet to count.' });

function addPets(sandbox: Sandbox, count: number): void {
  for (let index = 0; index < count; index++) {
    const folder = `.openpets/pets/pet-${index}`;
    sandbox.write(`${folder}/pet.json`, manifestOf(`pet-${index}`));
    copyFileSync(SHEET, sandbox.path(`${folder}/spritesheet.webp`));
  }
}

async function hostStartMs(sandbox: Sandbox): Promise<number> {
  const start = performance.now();
  const host = await sandbox.startHost();
  const ms = performance.now() - start;
  await host.stop();
  return ms;
}

async function writeZip(sandbox: Sandbox): Promise<string> {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from(manifestOf('zipped')), 'pet.json');
  zip.addFile(SHEET, 'spritesheet.webp');
  zip.end();
  return sandbox.write('pet.zip', await buffer(zip.outputStream));
}

const suite: Suite = async (bench) => {
  for (const count of [5, 500]) {
    const sandbox = bench.sandbox();
    addPets(sandbox, count);
    const install = openpets('install', await writeZip(sandbox));
    bench.report({
      name: `Host ready with ${count} pets`,
      budget: 10,
      ...(await nodeStartups(sandbox, () => hostStartMs(sandbox), ROUNDS)),
    });
    bench.report({
      name: `pets with ${count} pets`,
      ...(await nodeStartups(sandbox, openpets('pets'), ROUNDS)),
    });
    bench.report({
      name: `install of a zip beside ${count} pets`,
      ...(await nodeStartups(sandbox, install, ROUNDS)),
    });
  }
};

export default suite;
