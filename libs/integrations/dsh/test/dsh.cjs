// Stands in for `dsh plugin --profile NAME add|remove SPEC`, doing to the profile what pnpm does.
const { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } =
  process.getBuiltinModule('node:fs');
const { join, resolve } = process.getBuiltinModule('node:path');

const PACKAGE = '@open-pets/dsh';
const [, , profile, verb, ...rest] = process.argv.slice(2);
const folder = join(process.env.DSH_HOME ?? join(process.env.HOME, '.dsh'), 'profiles', profile);
const file = join(folder, 'package.json');
const installed = join(folder, 'node_modules', PACKAGE);

const manifest = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
const spec = verb === 'add' ? rest.at(-1).slice(PACKAGE.length + 1) : undefined;
if (!spec) {
  if (!manifest.dependencies?.[PACKAGE]) process.exit(1);
  rmSync(installed, { recursive: true, force: true });
} else if (spec !== manifest.dependencies?.[PACKAGE]) {
  const source = spec.startsWith('file:')
    ? resolve(folder, spec.slice(5))
    : process.env.REGISTRY_COPY;
  cpSync(source, installed, { recursive: true });
}

manifest.dependencies = { [PACKAGE]: spec };
manifest.dsh = { profile: { bundles: spec ? [PACKAGE] : [] } };
mkdirSync(folder, { recursive: true });
writeFileSync(file, JSON.stringify(manifest));
