import { expect, test } from 'vitest';
import { acme, settingsOf, useTrial } from '../../test/acme.ts';
import { mcpEntry, optional } from '../index.ts';

const server = (context) => mcpEntry({ file: settingsOf(context), strips: ['remote'] });
const withEntry = (openpets, parts = (context) => [server(context)]) =>
  useTrial(acme({ parts }), { mcpServers: { openpets } });

test.each([
  ['npx', '-y', '@open-pets/mcp'],
  ['npx', '-y', '@open-pets/mcp@latest'],
  ['npx', '-y', '@open-pets/cli@3.3.0', 'mcp', '--pet', 'inky'],
  ['node', '/opt/app.asar.unpacked/node_modules/@open-pets/mcp/dist/index.js'],
  ['C:\\node.exe', 'C:\\src\\packages\\mcp\\dist\\index.js'],
])(
  'the existing OpenPets entry %s %s %s is updated, with its settings',
  async (command, ...args) => {
    const trial = withEntry({ command, args, env: { A: '1' }, remote: true });
    expect((await trial.detect()).status).toBe('needs-update');
    await trial.run('connect');
    expect(trial.settings().mcpServers.openpets).toEqual({
      command: expect.stringMatching(/^\/.*node$/),
      args: [trial.runtime('mcp.cjs'), '--agent', 'acme'],
      env: { A: '1' },
    });
  },
);

test.each([
  { command: 'npx', args: ['-y', 'other-pets', '@open-pets/mcp'] },
  { command: 'python', args: ['pets.py'] },
  { url: 'http://localhost:1' },
  null,
])("someone else's entry needs force, and comes back on removal: %j", async (foreign) => {
  const trial = withEntry(foreign);
  expect(await trial.detect()).toMatchObject({ status: 'conflict', action: 'replace' });
  await expect(trial.run('connect')).rejects.toMatchObject({
    remedy: expect.stringContaining('--force'),
  });
  expect((await trial.run('remove')).steps).toEqual([]);

  await trial.run('connect', { force: true });
  expect((await trial.detect()).status).toBe('installed');
  await trial.run('remove');
  expect(trial.settings().mcpServers.openpets).toEqual(foreign);
});

test('our own pin from before an upgrade keeps its mode', async () => {
  const trial = withEntry({
    command: 'npx',
    args: ['-y', '@open-pets/mcp@0.0.1', '--agent', 'acme'],
  });
  expect(await trial.detect()).toMatchObject({ status: 'needs-update', mode: 'published' });
});

test('an entry that the user turned off stays off without force', async () => {
  const trial = withEntry({ command: 'npx', args: ['@open-pets/mcp'], enabled: false });
  expect((await trial.detect()).status).toBe('disabled');
  await expect(trial.run('connect')).rejects.toThrow('Turned off');
  await trial.run('connect', { force: true });
  expect(trial.settings().mcpServers.openpets).not.toHaveProperty('enabled');
});

test('an optional part is added on request, and then kept current without it', async () => {
  const trial = withEntry(undefined, (context) => [optional(!!context.flags.mcp, server(context))]);
  expect((await trial.run('connect')).steps).toEqual([]);
  await trial.run('connect', { flags: { mcp: true } });
  await trial.run('connect', { pet: 'inky' });
  expect(trial.settings().mcpServers.openpets.args).toContain('inky');
});
