import { useSandbox } from '@open-pets/testing/vitest';

export const MANIFEST = {
  manifestVersion: 3,
  runtime: 'javascript',
  sdkVersion: '3.3.0',
  id: 'test.sample',
  name: 'Sample',
  version: '1.0.0',
  entry: 'index.js',
  permissions: ['pet:speak'],
};

/** A plugin in a throw-away folder. Its entry throws, so a validator that ran it would show. */
export function pluginFolder(changes = {}, files = {}) {
  const sandbox = useSandbox();
  const all = {
    'openpets.plugin.json': JSON.stringify({ ...MANIFEST, ...changes }),
    'index.js': 'throw new Error("ran");',
    ...files,
  };
  for (const [file, content] of Object.entries(all)) sandbox.write(file, content);
  return sandbox.home;
}
