import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { type Server, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { DIST, type Sandbox } from '@open-pets/testing';
import { ZipFile } from 'yazl';
import { type Suite, nodeStartups, openpets, timed, wallMs } from '../harness.ts';

const ROUNDS = 11;
const SHEET = join(DIST, 'pets', 'builtin', 'spritesheet.webp');

const manifestOf = (id: string): string =>
  JSON.stringify({ id, displayName: id, description: 'A pet to count.' });

function addPet(sandbox: Sandbox, folder: string, id: string): void {
  sandbox.write(`${folder}/${id}/pet.json`, manifestOf(id));
  copyFileSync(SHEET, sandbox.path(`${folder}/${id}/spritesheet.webp`));
}

async function hostStartMs(sandbox: Sandbox): Promise<number> {
  const start = performance.now();
  const host = await sandbox.startHost();
  const ms = performance.now() - start;
  await host.stop();
  return ms;
}

function zipOfPet(): Promise<Buffer> {
  const zip = new ZipFile();
  zip.addBuffer(Buffer.from(manifestOf('zipped')), 'pet.json');
  zip.addFile(SHEET, 'spritesheet.webp');
  zip.end();
  return buffer(zip.outputStream);
}

/** A catalog of one page, all of whose pets are the same zip. */
async function serveCatalog(ids: readonly string[], zip: Buffer): Promise<Server> {
  const page = JSON.stringify({ pets: ids.map((id) => ({ id, displayName: id, zip: 'pet.zip' })) });
  const server = createServer(({ url }, response) => response.end(url === '/pet.zip' ? zip : page));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

/** Unlike `wallMs`, this leaves the benchmark free to serve the catalog. */
function onlineMs(sandbox: Sandbox, catalog: Server, args: string[]): Promise<number> {
  const url = `http://127.0.0.1:${(catalog.address() as AddressInfo).port}/catalog.json`;
  return timed(async () => {
    const { code, stderr } = await sandbox.openpets([...args, '--catalog', url]);
    if (code !== 0) throw new Error(stderr);
  });
}

/** Imports a pet and removes it again, and gives the time of one of the two. */
function roundTripMs(sandbox: Sandbox, step: 'import' | 'remove'): number {
  const importMs = wallMs(sandbox, openpets('pets', 'import'));
  const removeMs = wallMs(sandbox, openpets('pets', 'remove', 'guest'));
  return step === 'import' ? importMs : removeMs;
}

const suite: Suite = async (bench) => {
  const zip = await zipOfPet();
  for (const count of [5, 500]) {
    const sandbox = bench.sandbox();
    const ids = Array.from({ length: count }, (_, index) => `pet-${index}`);
    for (const id of ids) addPet(sandbox, '.openpets/pets', id);
    addPet(sandbox, '.codex/pets', 'guest');
    bench.report({
      name: `Host ready with ${count} pets`,
      budget: 10,
      ...(await nodeStartups(sandbox, () => hostStartMs(sandbox), ROUNDS)),
    });

    const catalog = await serveCatalog(ids, zip);
    const commands = {
      pets: openpets('pets'),
      'pets default': openpets('pets', 'default', 'pet-1'),
      'pets import': async () => roundTripMs(sandbox, 'import'),
      'pets remove': async () => roundTripMs(sandbox, 'remove'),
      'pets catalog': () => onlineMs(sandbox, catalog, ['pets', 'catalog']),
      'install of a zip': openpets('install', sandbox.write('pet.zip', zip)),
      'install from the catalog': () => onlineMs(sandbox, catalog, ['install', 'pet-2']),
    };
    for (const [name, command] of Object.entries(commands)) {
      bench.report({
        name: `${name}, with ${count} pets`,
        ...(await nodeStartups(sandbox, command, ROUNDS)),
      });
    }
    catalog.close();
  }
};

export default suite;
