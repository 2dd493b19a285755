import { join, relative } from 'node:path';
import { type BuildOptions, type Metafile, build } from 'esbuild';
import { writeNotices } from './notices.ts';
import { type BundleSpec, ROOT } from './workspace.ts';

/** Agent-side code may always use the light layer. */
const LIGHT_LAYER = ['libs/core/protocol/', 'libs/sdk/agent-events/', 'libs/sdk/client/'];

/** A `.cjs` target is CommonJS, which Node starts faster; any other is an ES module. */
export function bundleOptions(entry: string, outfile: string): BuildOptions {
  const commonJs = outfile.endsWith('.cjs');
  return {
    absWorkingDir: ROOT,
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20.19',
    format: commonJs ? 'cjs' : 'esm',
    // The CommonJS build of jsonc-parser requires its parts in a way that no bundler can follow.
    mainFields: ['module', 'main'],
    logLevel: 'warning',
    ...(commonJs && {
      define: { 'import.meta.url': 'importMeta.url' },
      inject: [join(ROOT, 'tools/build/src/import-meta.ts')],
    }),
  };
}

function checkLimits(outfile: string, spec: BundleSpec, metafile: Metafile): void {
  const target = relative(ROOT, outfile).replaceAll('\\', '/');
  const output = metafile.outputs[target];
  if (!output) throw new Error(`${target} was not written.`);

  const kb = Math.ceil(output.bytes / 1024);
  if (spec.maxKb !== undefined && kb > spec.maxKb) {
    throw new Error(`${target} is ${kb} KiB, past its limit of ${spec.maxKb} KiB.`);
  }
  if (!spec.inputs) return;

  const allowed = [...LIGHT_LAYER, ...spec.inputs];
  const strays = Object.entries(output.inputs)
    .filter(([path, { bytesInOutput }]) => {
      return bytesInOutput > 0 && !allowed.some((prefix) => path.startsWith(prefix));
    })
    .map(([path]) => path);
  if (strays.length > 0) {
    throw new Error(`${target} holds files that are not on its list:\n${strays.join('\n')}`);
  }
}

export async function bundle(
  projectRoot: string,
  outfile: string,
  spec: BundleSpec,
): Promise<void> {
  const { metafile } = await build({
    ...bundleOptions(join(projectRoot, spec.entry), outfile),
    external: spec.external,
    alias: spec.alias,
    metafile: true,
  });
  checkLimits(outfile, spec, metafile);
  writeNotices(metafile);
}
