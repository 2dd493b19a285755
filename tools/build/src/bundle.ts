import { readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { FOLLOW_FLAG } from '@open-pets/client/follower';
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
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([path]) => path)
    .filter((path) => !allowed.some((prefix) => path.startsWith(prefix)));
  if (strays.length > 0) {
    throw new Error(`${target} holds files that are not on its list:\n${strays.join('\n')}`);
  }
}

/**
 * Puts a follower's program in front of its hook's. It is a string, so that Node spends no time on
 * parsing it for a hook's event, and one file still holds both, so that they are always of one build.
 */
function withFollower(hook: string, follower: string): string {
  const program = `require("node:vm").compileFunction(${JSON.stringify(follower)},["require","__filename"])`;
  return `"use strict";if(process.argv[2]==="${FOLLOW_FLAG}")return ${program}(require,__filename);
${hook}`;
}

export async function bundle(
  projectRoot: string,
  outfile: string,
  spec: BundleSpec,
): Promise<void> {
  async function write(entry: string): Promise<string> {
    const { metafile } = await build({
      ...bundleOptions(join(projectRoot, entry), outfile),
      external: spec.external,
      alias: spec.alias,
      metafile: true,
    });
    checkLimits(outfile, spec, metafile);
    writeNotices(metafile);
    return readFile(outfile, 'utf8');
  }

  const follower = spec.follower && (await write(spec.follower));
  const main = await write(spec.entry);
  if (follower) await writeFile(outfile, withFollower(main, follower));
}
