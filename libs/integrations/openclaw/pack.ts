// Packs the built plugin as npm would, so that OpenClaw can install it with no registry.
import { join } from 'node:path';
import { create } from 'tar';

export default async function pack(dist: string): Promise<void> {
  const runtime = join(dist, 'runtime');
  await create(
    {
      cwd: join(runtime, 'openclaw'),
      file: join(runtime, 'openclaw.tgz'),
      prefix: 'package',
      gzip: true,
      // The same files give the same archive, on any machine and at any time.
      portable: true,
      mtime: new Date('2000-01-01T00:00:00Z'),
    },
    ['package.json', 'openclaw.plugin.json', 'dist/index.js'],
  );
}
