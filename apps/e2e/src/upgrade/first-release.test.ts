import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, RemotePeer, freePort } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { canMount, mountAtFixedPath } from './fixed-home.ts';

const stored = JSON.parse(readFileSync(new URL('../../fixtures/home-v1.json', import.meta.url)));
const STORED_PORT = new URL(stored.pairing.endpoint).port;

/** The stored home, with its sessions as recent as when it was stored, and a port that is free. */
async function useStoredHome() {
  const sandbox = useSandbox();
  const port = String(await freePort());
  const asOfNow = (time) => Number(time) + Date.now() - stored.recordedAt;
  for (const [name, { mode, text, base64 }] of Object.entries(stored.files)) {
    let content = text ?? Buffer.from(base64, 'base64');
    if (name.endsWith('.jsonl')) content = content.replace(/(?<=":)\d{13}\b/g, asOfNow);
    if (name.endsWith('remote.json')) content = content.replace(STORED_PORT, port);
    sandbox.write(join('..', name), content, parseInt(mode, 8));
  }
  mountAtFixedPath(sandbox);
  const endpoint = stored.pairing.endpoint.replace(STORED_PORT, port);
  return { sandbox, peer: new RemotePeer({ ...stored.pairing, endpoint }) };
}

/** Every file in the home and the project that is not in our data folder. */
function usersFiles(sandbox) {
  const names = ['home', 'project']
    .flatMap((top) =>
      readdirSync(join(sandbox.root, top), { recursive: true }).map((name) => join(top, name)),
    )
    .filter((name) => !name.startsWith('home/.openpets/'))
    .filter((name) => statSync(join(sandbox.root, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, sandbox.read(join('..', name))]));
}

it.skipIf(!canMount())('takes over a home of the first release, and gives it back', async () => {
  const { sandbox, peer } = await useStoredHome();
  const host = await sandbox.startHost();
  const states = async () =>
    (await host.sessions()).map(({ id, label, state }) => `${id} ${label} ${state}`).toSorted();

  // One wait was in the host's log, and the other was made while it was stopped.
  expect(await states()).toEqual(['claude:one shop waiting', 'codex:two api waiting']);
  expect(await host.call('settings.update')).toMatchObject({ defaultPetId: 'mochi', petScale: 1 });
  expect(await host.call('status')).toMatchObject({ defaultPet: { id: 'mochi', broken: false } });
  expect(await peer.send('pet.say', { message: 'Still paired' })).toMatchObject({ ok: true });
  const counter = async () =>
    (await host.call('plugins.list')).plugins.find(({ id }) => id === 'counter');
  await expect.poll(counter).toMatchObject({ surface: { status: { text: 'Start number 2' } } });

  // The hook lines that are installed run today's bundles.
  for (const [agent, file, session] of [
    ['claude', '.claude/settings.json', { session_id: 'one', prompt_id: 'turn-1' }],
    ['codex', '.codex/hooks.json', { session_id: 'two', turn_id: 'turn-1' }],
  ]) {
    const bundle = `runtime/${agent}-hook.cjs`;
    const isCurrent = () =>
      sandbox.read(`.openpets/${bundle}`) === readFileSync(join(DIST, bundle), 'utf8');
    await expect.poll(isCurrent).toBe(true);
    const { command } = JSON.parse(sandbox.read(file)).hooks.Stop.at(-1).hooks[0];
    const input = JSON.stringify({ hook_event_name: 'Stop', ...session });
    await sandbox.run('sh', ['-c', command], { input });
  }
  await expect
    .poll(states)
    .toEqual(expect.arrayContaining(['claude:one shop done', 'codex:two api done']));

  const doctor = await sandbox.openpets(['doctor']);
  expect(doctor.code, doctor.stdout).toBe(0);

  await host.stop();
  expect(await sandbox.openpets(['remove', '--all', '--yes'])).toMatchObject({ code: 0 });
  expect(usersFiles(sandbox)).toEqual(stored.original);
  expect(readdirSync(sandbox.path('.openpets/runtime'))).toEqual([]);
});
