import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Trial, conformance } from '@open-pets/integration-sdk/conformance';
import { expect, onTestFinished, test } from 'vitest';
import { CLIENTS } from './clients.ts';
import { mcpClients } from './index.ts';

for (const client of mcpClients) conformance(client, { test, expect });

function useTrial(id: string) {
  const [integration] = mcpClients.filter((client) => client.id === id);
  const trial = new Trial(integration ?? expect.unreachable());
  onTestFinished(() => trial.dispose());
  return trial;
}

test('each system has its own folders', () => {
  const foldersOn = (platform: NodeJS.Platform, home: string, env = {}) =>
    CLIENTS.flatMap((client) => client.folders({ platform, home, env }));
  expect(foldersOn('linux', '/h', { XDG_CONFIG_HOME: '/x' })).toEqual([
    '/x/Code/User',
    '/x/devin',
    '/h/.codeium/windsurf',
    '/x/Claude',
  ]);
  expect(foldersOn('darwin', '/h')).toEqual([
    '/h/Library/Application Support/Code/User',
    '/h/.config/devin',
    '/h/.codeium/windsurf',
    '/h/Library/Application Support/Claude',
  ]);
  expect(foldersOn('win32', 'C:\\h', { APPDATA: 'C:\\r', LOCALAPPDATA: 'C:\\l' })).toEqual([
    'C:\\r\\Code\\User',
    'C:\\r\\devin',
    'C:\\h\\.codeium\\windsurf',
    'C:\\r\\Claude',
    'C:\\l\\Packages\\Claude_pzs8sxrjxfjjc\\LocalCache\\Roaming\\Claude',
  ]);
});

test.each([
  ['vscode', '.config/Code/User/mcp.json', 'servers', { type: 'stdio' }],
  ['windsurf', '.config/devin/mcp_config.json', 'mcpServers', {}],
  ['windsurf', '.codeium/windsurf/mcp_config.json', 'mcpServers', {}],
  ['claude-desktop', '.config/Claude/claude_desktop_config.json', 'mcpServers', {}],
])("%s: the existing OpenPets' entry in %s is replaced", async (id, file, key, fields) => {
  const trial = useTrial(id);
  const path = join(trial.home, file);
  const openpets = { command: 'npx', args: ['-y', '@open-pets/mcp@latest'] };
  trial.write(path, JSON.stringify({ [key]: { openpets } }));
  expect(await trial.detect()).toMatchObject({ status: 'needs-update', agentFound: true });

  expect((await trial.run('connect')).steps).toHaveLength(1);
  const args = [join(trial.home, '.openpets/runtime/mcp.cjs'), '--agent', id];
  expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({
    [key]: { openpets: { ...fields, command: trial.context().node, args } },
  });
});

test("where both of Windsurf's folders exist, both get the entry and both lose it", async () => {
  const trial = useTrial('windsurf');
  for (const folder of ['.config/devin', '.codeium/windsurf']) {
    mkdirSync(join(trial.home, folder), { recursive: true });
  }
  expect((await trial.run('connect')).steps).toHaveLength(2);
  expect((await trial.run('remove')).steps).toHaveLength(2);
});

test.each([
  ['vscode', '.config/Code/User/mcp.json', 'missing'],
  ['claude-desktop', '.config/Claude/claude_desktop_config.json', 'invalid'],
])('%s: a comment in %s leaves it %s', async (id, file, status) => {
  const trial = useTrial(id);
  trial.write(join(trial.home, file), '// mine\n{}');
  expect((await trial.detect()).status).toBe(status);
});
