// Usage: main.ts stage
//        main.ts publish --registry URL   (`nx release publish` runs this, and passes its flags on)
import { basename, join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from '@open-pets/build';
import { publish } from './publish.ts';
import { stage } from './stage.ts';

const STAGED = join(ROOT, 'release', 'packages');

const text = { type: 'string' } as const;
const { positionals, values } = parseArgs({
  options: { registry: text, tag: text, otp: text, access: text },
  strict: false,
});
const { registry, tag, otp, access } = values;

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

if (positionals[0] === 'stage') {
  const folders = await stage(STAGED);
  console.log(`${folders.length} packages are in ${relative(ROOT, STAGED)}.`);
} else if (typeof registry === 'string' && URL.canParse(registry)) {
  const settings = { tag, otp, access, 'dry-run': process.env.NX_DRY_RUN };
  const failed = await publish(await stage(STAGED), { registry, settings });
  if (failed.length > 0) fail(`Not published: ${failed.map((path) => basename(path)).join(', ')}.`);
} else {
  fail('Nothing was published. Name the registry: npx nx release publish --registry URL');
}
