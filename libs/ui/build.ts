import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import vue from '@vitejs/plugin-vue';
import { build } from 'vite';

const root = fileURLToPath(new URL('.', import.meta.url));

export default async function buildPages(dist: string): Promise<void> {
  await build({
    root,
    configFile: false,
    logLevel: 'warn',
    plugins: [vue({ features: { optionsAPI: false } })],
    build: {
      outDir: join(dist, 'ui'),
      emptyOutDir: true,
      // The pages' content security policy allows nothing inline.
      assetsInlineLimit: 0,
      license: { fileName: 'LICENSES.md' },
      modulePreload: { polyfill: false },
      rolldownOptions: { input: [join(root, 'index.html'), join(root, 'pet.html')] },
    },
  });
}
