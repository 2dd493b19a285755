// The built host in one home, and the built relay in another.
import { hostname } from 'node:os';
import { record } from '@open-pets/agents';
import { type Sandbox, waitFor } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { SERVER, connectMcp } from '../mcp/client.ts';
import { farMachine, hook, loginTo } from './far-machine.ts';

const DISCOVERY = '.config/OpenPets/runtime/ipc.json';

async function setUp() {
  const [near, far] = [useSandbox(), await farMachine()];
  const host = await near.startHost();
  const added = await near.openpets(['link', 'add', 'box', '--yes', '--', ...loginTo(far)]);
  expect(added).toMatchObject({ code: 0, stderr: '' });
  return { near, far, host };
}

const statusOf = async (sandbox: Sandbox) =>
  JSON.parse((await sandbox.openpets(['status'])).stdout);
const statesOf = async (host) => (await host.sessions()).map(({ id, state }) => `${id} ${state}`);

it('carries sessions, commands and MCP tools, and ends with its link', async () => {
  const { near, far, host } = await setUp();
  const shown = await record(host);
  await hook(far, 'PermissionRequest', 'one');
  await hook(far, 'UserPromptSubmit', 'two');
  await expect
    .poll(() => statesOf(host))
    .toEqual(['box/claude:one waiting', 'box/claude:two busy']);
  expect((await host.sessions())[0]).toMatchObject({ machine: 'box', label: 'shop' });

  const linkedTo = [{ computer: hostname(), name: 'box' }];
  expect(await statusOf(far)).toMatchObject({ ok: true, relay: true, linkedTo });
  expect((await far.openpets(['doctor'])).stdout).toContain(
    `linked to ${hostname()}, which calls it box`,
  );
  expect((await far.openpets(['stop'])).stdout).toContain('not running');
  await hook(far, 'SessionEnd', 'one');
  await hook(far, 'SessionEnd', 'two');
  await expect.poll(() => statesOf(host)).toEqual([]);

  expect(await far.openpets(['say', 'All green'])).toMatchObject({ code: 0 });
  await expect.poll(() => shown.bubbles).toContain('All green');
  const mcp = await connectMcp(far, { args: [SERVER, '--pet', 'otus'] });
  const status = await mcp.callTool({ name: 'openpets_status' });
  expect(status.structuredContent).toMatchObject({ ok: true, actualTargetPetId: 'otus' });
  expect(await host.sessions()).toEqual([]);
  await mcp.callTool({ name: 'openpets_say', arguments: { message: 'Hello there' } });
  await expect
    .poll(() => shown.view.stage)
    .toContainEqual(expect.objectContaining({ petId: 'otus', bubble: { text: 'Hello there' } }));
  expect(await host.sessions()).toMatchObject([{ machine: 'box', petId: 'otus' }]);

  const { pid } = JSON.parse(far.read(DISCOVERY));
  await near.openpets(['link', 'remove', 'box']);
  expect(await host.sessions()).toEqual([]);
  await waitFor('the end of the relay', () => far.read(`/proc/${pid}/environ`) === undefined);
  expect(far.read(DISCOVERY)).toBeUndefined();
});

it('leaves a far machine its own pet, whenever that starts or stops', async () => {
  const { far, host } = await setUp();
  await hook(far, 'PermissionRequest', 'one');
  await expect.poll(() => statesOf(host)).toEqual(['box/claude:one waiting']);

  const own = await far.startHost();
  await hook(far, 'UserPromptSubmit', 'two');
  await expect.poll(() => statesOf(own)).toEqual(['claude:one waiting', 'claude:two busy']);
  await expect
    .poll(() => statesOf(host))
    .toEqual(['box/claude:one waiting', 'box/claude:two busy']);
  const status = await statusOf(far);
  expect([status.relay, status.linkedTo.length]).toEqual([undefined, 1]);

  expect(await far.openpets(['stop'])).toMatchObject({ code: 0 });
  await hook(far, 'Stop', 'two');
  await expect
    .poll(() => statesOf(host))
    .toEqual(['box/claude:one waiting', 'box/claude:two done']);
});

it('serves two computers, shares what is seen, and goes on when the first leaves', async () => {
  const { far, host: first } = await setUp();
  const second = await useSandbox().startHost();
  await second.call('links.add', { name: 'same', command: loginTo(far) });
  await far.openpets(['run', '--', 'false']);
  await expect.poll(() => first.sessions()).toMatchObject([{ state: 'failed' }]);
  await expect.poll(() => second.sessions()).toMatchObject([{ state: 'failed' }]);
  await first.call('sessions.seen', { id: (await first.sessions())[0].id });
  await expect.poll(() => second.sessions()).toEqual([]);

  await first.stop();
  await hook(far, 'PermissionRequest', 'one');
  await expect.poll(() => statesOf(second)).toEqual(['same/claude:one waiting']);
  await expect.poll(() => statusOf(far)).toMatchObject({ linkedTo: [{ name: 'same' }] });
  await second.stop();
  await expect.poll(() => far.read(DISCOVERY)).toBeUndefined();
});

it('is added with the host stopped, dies with a killed host, and loses nothing meanwhile', async () => {
  const [near, far] = [useSandbox(), await farMachine()];
  const add = ['link', 'add', 'box', '--', ...loginTo(far)];
  expect(await near.openpets(add)).toMatchObject({ code: 2 });
  expect((await near.openpets(add.toSpliced(3, 0, '--yes'))).stdout).toContain('box answers');

  const first = await near.startHost();
  await hook(far, 'UserPromptSubmit', 'one');
  await expect.poll(() => statesOf(first)).toEqual(['box/claude:one busy']);
  await first.stop('SIGKILL');
  await expect.poll(() => far.read(DISCOVERY)).toBeUndefined();

  await hook(far, 'PermissionRequest', 'one');
  const second = await near.startHost();
  await expect.poll(() => statesOf(second)).toEqual(['box/claude:one waiting']);
  expect((await near.openpets(['link', 'list'])).stdout).toMatch(/box +connected/);
  await second.stop();
  await expect.poll(() => far.read(DISCOVERY)).toBeUndefined();
});

it('refuses a command that leads back to the host itself', async () => {
  const near = await farMachine();
  await near.startHost();
  expect(await near.openpets(['link', 'add', 'me', '--yes', '--', 'env'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('leads back'),
  });
});
