import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Makes `dist/desktop` an Electron app. electron-builder reads Electron's version from here too. */
export default async function writeAppManifest(dist: string): Promise<void> {
  const product = JSON.parse(
    await readFile(new URL('../../package.json', import.meta.url), 'utf8'),
  );
  const manifest = {
    name: 'openpets-companion',
    // The existing app installs as plain "OpenPets", and ours must not replace it.
    productName: 'OpenPets Companion',
    version: product.version,
    description: product.description,
    license: product.license,
    private: true,
    main: 'main.cjs',
    devDependencies: { electron: product.devDependencies.electron },
  };
  await writeFile(join(dist, 'desktop', 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
}
