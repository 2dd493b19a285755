import { join } from 'node:path';
import { useSandbox } from '@open-pets/testing/vitest';
import { create } from 'tar';
import { expect, it } from 'vitest';
import { ROOT, readManifest } from './workspace.ts';

it('installs in a fresh clone and after a pull that changes a library, and at no other time', async () => {
  const sandbox = useSandbox();
  const { home, project } = sandbox;
  sandbox.write('.npmrc', 'offline=true\nupdate-notifier=false\n');

  async function pull(version) {
    const resolved = `file:../home/${version}.tgz`;
    sandbox.write('package/package.json', JSON.stringify({ name: 'tool', version }));
    await create({ gzip: true, cwd: home, file: sandbox.path(`${version}.tgz`) }, ['package']);
    const manifest = { devDependencies: { tool: resolved } };
    const packages = { '': manifest, 'node_modules/tool': { version, resolved, dev: true } };
    const lock = { lockfileVersion: 3, packages };
    sandbox.write(join(project, 'package.json'), JSON.stringify(manifest));
    sandbox.write(join(project, 'package-lock.json'), JSON.stringify(lock));
  }
  const installOnce = () => sandbox.run('node', [join(ROOT, 'tools/build/install-once.mjs')]);

  for (const version of ['1.0.0', '2.0.0']) {
    await pull(version);
    expect(await installOnce()).toMatchObject({ code: 0, stdout: '' });
    expect(readManifest(join(project, 'node_modules/tool')).version).toBe(version);
    expect(await installOnce()).toMatchObject({ code: 0, stdout: '', stderr: '' });
  }
});
