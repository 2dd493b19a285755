import { copyFileSync } from 'node:fs';
import { record } from '@open-pets/agents';
import { CLI } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { SERVER, connectMcp } from './client.ts';

const status = { name: 'openpets_status' };
const react = (reaction) => ({ name: 'openpets_react', arguments: { reaction } });
const say = (message, reaction) => ({ name: 'openpets_say', arguments: { message, reaction } });

async function setUp(launch = {}) {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  return { sandbox, host, shown: await record(host), mcp: await connectMcp(sandbox, launch) };
}

it('lists exactly three tools, truthfully annotated, from a lone copy of its file', async () => {
  const sandbox = useSandbox();
  copyFileSync(SERVER, sandbox.path('mcp.cjs'));
  const mcp = await connectMcp(sandbox, { args: [sandbox.path('mcp.cjs')] });
  const { tools } = await mcp.listTools();
  expect(mcp.getServerVersion()?.name).toBe('open-pets');
  expect(tools).toMatchObject([
    { name: 'openpets_status', annotations: { readOnlyHint: true, idempotentHint: true } },
    { name: 'openpets_react', annotations: { readOnlyHint: false, idempotentHint: false } },
    { name: 'openpets_say', inputSchema: { required: ['message'] } },
  ]);
});

it('takes a row only when first used, and gives it up at the end', async () => {
  const { host, shown, mcp } = await setUp({ args: [CLI, 'mcp'], clientName: 'Zed' });
  expect((await mcp.callTool(status)).structuredContent).toMatchObject({
    ok: true,
    usingDefaultPet: true,
    leaseActive: true,
  });
  expect(await host.sessions()).toEqual([]);

  const said = await mcp.callTool(say(' Please let me know ', 'success'));
  expect(said.structuredContent).toMatchObject({ ok: true, result: { shown: true } });
  await expect.poll(() => shown.bubbles).toEqual(['Please let me know']);
  expect(await host.sessions()).toMatchObject([{ agent: 'zed', project: 'project' }]);

  await mcp.close();
  expect(await host.sessions()).toEqual([]);
});

it('refuses bad input without quoting it, and still plays the reaction of a bad line', async () => {
  const { shown, mcp } = await setUp();
  const results = [
    await mcp.callTool(react('SECRET')),
    await mcp.callTool(say(7)),
    await mcp.callTool(say('SECRET '.repeat(30))),
    await mcp.callTool(say('See /home/SECRET/notes.txt', 'celebrating')),
  ];
  expect(results.map(({ isError }) => isError)).toEqual([true, true, true, true]);
  expect(JSON.stringify(results)).not.toContain('SECRET');
  await expect.poll(() => shown.reactions).toContain('celebrating');
  expect(shown.bubbles).toEqual([]);
  await expect(mcp.callTool({ name: 'openpets_install' })).rejects.toThrow('no such tool');
});

it.each([
  ['otus', { usingDefaultPet: false, actualTargetPetId: 'otus' }],
  ['nobody', { usingDefaultPet: true, fallbackReason: 'pet_not_installed' }],
])('says where --pet %s leads', async (pet, target) => {
  const { mcp } = await setUp({ args: [SERVER, '--pet', pet] });
  const { structuredContent } = await mcp.callTool(status);
  expect(structuredContent).toMatchObject({ configuredPetId: pet, ...target });
});

it('puts no pet on stage for a probe', async () => {
  const { mcp } = await setUp({ args: [SERVER, '--pet', 'otus'], env: { OPENPETS_PROBE: '1' } });
  const { structuredContent } = await mcp.callTool(status);
  expect(structuredContent).toMatchObject({ appRunning: true });
  expect(structuredContent).not.toHaveProperty('leaseId');
});

it('starts with the host down, finds it later, and follows its restart', async () => {
  const sandbox = useSandbox();
  const mcp = await connectMcp(sandbox, { args: [SERVER, '--agent', 'cursor'] });
  const down = [await mcp.callTool(status), await mcp.callTool(react('waving'))];
  expect(down).toMatchObject([{ structuredContent: { appRunning: false } }, { isError: true }]);
  expect(down[0].isError).toBeUndefined();
  expect(JSON.stringify(down)).not.toContain(sandbox.root);

  for (const first of [react('waving'), status]) {
    const host = await sandbox.startHost();
    expect((await mcp.callTool(first)).structuredContent).toMatchObject({ ok: true });
    await mcp.callTool(react('waving'));
    expect(await host.sessions()).toMatchObject([{ agent: 'cursor' }]);
    await host.stop('SIGKILL');
  }
});

it.each([
  ['directly', {}],
  [
    'through npx',
    { command: 'npx', args: ['--offline', '--no-update-notifier', '-c', `node '${SERVER}'`] },
  ],
])("is one row with its agent's session when started %s", async (_, launch) => {
  const { host, mcp } = await setUp(launch);
  const session = { agent: 'claude', session: 'one', pid: process.pid };
  await host.call('session.event', { ...session, kind: 'prompt', at: Date.now() });
  expect((await mcp.callTool(react('waving'))).structuredContent).toMatchObject({ ok: true });
  expect(await host.sessions()).toMatchObject([{ id: 'claude:one', state: 'busy' }]);
});
