import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import { VERSION } from '@open-pets/protocol';
import { DIST } from '@open-pets/testing';
import { expect, onTestFinished, test } from 'vitest';
import { dsh } from './index.ts';

const STAND_IN = fileURLToPath(new URL('../test/dsh.cjs', import.meta.url));
const WEB = { flags: { profile: 'web' } };

function prepare(trial: Trial): void {
  trial.write(
    join(trial.bin, 'dsh'),
    `#!/bin/sh\nexec "${process.execPath}" "${STAND_IN}" "$@"\n`,
    0o755,
  );
}

conformance(dsh, {
  test,
  expect,
  prepare,
  product: DIST,
  ...WEB,
  agentFiles: /web.package\.json$/,
});

function trialWith(files: Record<string, string> = {}) {
  const env = { REGISTRY_COPY: join(DIST, 'runtime', 'dsh') };
  const trial = new Trial(dsh, { product: DIST, env });
  onTestFinished(() => trial.dispose());
  prepare(trial);
  const path = (name: string) => join(trial.home, '.dsh', name);
  const write = (name: string, text: string) => trial.write(path(name), text);
  for (const [name, text] of Object.entries(files)) write(name, text);
  const specIn = (profile: string) =>
    JSON.parse(readFileSync(path(`profiles/${profile}/package.json`), 'utf8')).dependencies?.[
      '@open-pets/dsh'
    ];
  return { trial, write, specIn };
}

test.each(['wbe', '../web', 'desktop', ''])(
  'the profile %j is refused, not made',
  async (profile) => {
    const { trial } = trialWith({
      'profiles/work/package.json': '{}',
      'profiles/desktop/package.json': '{}',
    });
    const before = trial.snapshot();
    await expect(trial.run('connect', { flags: { profile } })).rejects.toMatchObject({
      remedy: 'Name one with --profile: headless, web, work.',
    });
    expect(trial.snapshot()).toEqual(before);
  },
);

test('with no profile named, it means those that have the bundle, or else all', async () => {
  const { trial, write, specIn } = trialWith();
  await expect(trial.run('connect')).rejects.toThrow('no profile yet');

  write('profiles/work/package.json', '{}');
  await trial.run('connect', WEB);
  expect((await trial.detect()).status).toBe('installed');
  expect((await trial.plan('connect')).steps).toEqual([]);

  await trial.run('remove');
  await trial.run('connect');
  expect(['web', 'work'].map(specIn)).toEqual(['file:openpets-bundle', 'file:openpets-bundle']);
});

test("the existing OpenPets' package is replaced, and so is an earlier build of ours", async () => {
  const manifest = {
    dependencies: { '@open-pets/dsh': '^3.3.0' },
    dsh: { profile: { bundles: ['@open-pets/dsh'] } },
  };
  const { trial, write } = trialWith({ 'profiles/web/package.json': JSON.stringify(manifest) });
  for (let round = 0; round < 2; round++) {
    expect((await trial.detect()).status).toBe('needs-update');
    await trial.run('connect');
    expect((await trial.detect()).status).toBe('installed');
    write('profiles/web/node_modules/@open-pets/dsh/dist/index.js', '// Earlier');
  }
});

test('published mode pins the version, and takes our copy out of the profile', async () => {
  const { trial, specIn } = trialWith();
  trial.write(join(trial.bin, 'npm'), '#!/bin/sh\necho independent\n', 0o755);
  await trial.run('connect', WEB);
  await trial.run('connect', { ...WEB, mode: 'published' });
  expect(specIn('web')).toBe(VERSION);
  expect(await trial.detect()).toMatchObject({ status: 'installed', mode: 'published' });
  expect(Object.keys(trial.snapshot()).join()).not.toContain('openpets-bundle');
});

test.each(['cordis.patch.yml', 'profiles/web/cordis.patch.yml'])(
  'a row with our id that %s inserts is never doubled, since DSH would not start',
  async (name) => {
    const patch =
      '\uFEFF- insert:\r\n    - id: plugin-openpets-dsh\r\n      config: !!js process.env.PET_OPTIONS\r\n';
    const { trial, write } = trialWith({ [name]: patch });
    expect((await trial.detect(WEB)).status).toBe('conflict');
    await expect(trial.run('connect', { ...WEB, force: true })).rejects.toThrow('does not start');

    write(name, '[]');
    await trial.run('connect', WEB);
    write(name, patch);
    expect((await trial.detect()).status).toBe('invalid');
  },
);

test('a patch file turns it off in either way, and the later file wins', async () => {
  const { trial, write } = trialWith();
  await trial.run('connect', WEB);
  for (const [profile, home, status] of [
    ['disabled: true', 'config: {}', 'disabled'],
    ['disabled: true', 'disabled: false', 'installed'],
    ['disabled: false', 'config: { enabled: false }', 'disabled'],
    ['config: { enabled: false }', 'config: { enableToolEvents: false }', 'installed'],
    ['config: {}', 'config: [', 'error'],
  ]) {
    write('profiles/web/cordis.patch.yml', `- id: plugin-openpets-dsh\n  ${profile}\n`);
    write('cordis.patch.yml', `- id: plugin-openpets-dsh\n  ${home}\n`);
    expect((await trial.detect()).status, `${profile}, then ${home}`).toBe(status);
  }
});

test('when dsh fails, as it does without pnpm, the user hears why and nothing is left', async () => {
  const { trial } = trialWith();
  trial.write(join(trial.bin, 'dsh'), '#!/bin/sh\necho "dsh: pnpm not found" >&2\nexit 127\n');
  await expect(trial.run('connect', WEB)).rejects.toThrow('pnpm not found');
  expect(Object.keys(trial.snapshot()).join()).not.toContain('.dsh');
});

test.each([
  ['config: [', 'at line 3'],
  ['config: *nowhere', 'where it uses an alias'],
])('a patch file with %j is named, with the place of its fault', async (line, where) => {
  const { trial } = trialWith({ 'cordis.patch.yml': `- id: plugin-openpets-dsh\n  ${line}\n` });
  expect((await trial.detect(WEB)).reason).toContain(`cordis.patch.yml is not valid YAML ${where}`);
});
