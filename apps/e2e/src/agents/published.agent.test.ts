import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Gate, describeAgent, record, useAgent } from '@open-pets/agents';
import { ROOT } from '@open-pets/build';
import { LocalRegistry, stage } from '@open-pets/packages';
import { VERSION } from '@open-pets/protocol';
import { Sandbox } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import {
  ANSWER,
  arrivesAt,
  claudeWithOurServer,
  connect,
  doctor,
  heardTurn,
  openpets,
} from './scenarios.ts';

const PUBLISHED = ['--mode', 'published'];
const OLDER = '0.0.1';

const workshop = new Sandbox();
const staged = join(workshop.root, 'staged');
let registry;

/** A copy of a staged package, with other fields in its manifest. */
function variant(name, fields) {
  const folder = workshop.path(name);
  cpSync(join(staged, name), folder, { recursive: true });
  const file = join(folder, 'package.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), ...fields }));
  return folder;
}

beforeAll(async () => {
  registry = await LocalRegistry.start();
  const folders = await stage(staged);
  await registry.publish([variant('openclaw', { version: OLDER }), ...folders]);
}, 600_000);

afterAll(async () => {
  await registry.stop();
  await workshop.dispose();
});

async function useAgentWithRegistry(id) {
  const agent = await useAgent(id);
  registry.useIn(agent.sandbox);
  return agent;
}

describeAgent('claude', () => {
  it('reports and speaks through the published hook and server', async () => {
    const agent = await useAgentWithRegistry('claude');
    const shown = await connect(agent, '--global', ...PUBLISHED);
    const configs = ['.claude/settings.json', '.claude.json'].map((file) =>
      agent.sandbox.read(file),
    );
    expect(configs[0]).toContain(`npx -y @open-pets/claude@${VERSION} hook --openpets-managed`);
    expect(configs[1]).toContain(`@open-pets/mcp@${VERSION}`);
    expect(configs.join()).not.toContain('.openpets/runtime');
    // This runs both packages, so npx has them before the agent's short timeouts apply.
    expect((await doctor(agent, '--deep')).status).toBe('installed');

    const gate = new Gate();
    const say = { name: 'mcp__openpets__openpets_say', input: { message: 'Freshly published' } };
    agent.model.play({ gate, call: say }, { say: ANSWER });
    const terminal = await claudeWithOurServer(agent);
    await terminal.prompt('Tell the pet');
    await arrivesAt(gate);
    await shown.reaches('busy:thinking');
    gate.open();
    await shown.reaches('done');
    expect(shown.bubbles).toContain('Freshly published');
  });

  it("refuses a registry that is empty, or holds another's build", async () => {
    const other = await LocalRegistry.start();
    onTestFinished(() => other.stop());
    const { sandbox } = await useAgent('claude');
    other.useIn(sandbox);
    const before = sandbox.read('.claude/settings.json');
    const configure = () =>
      sandbox.openpets(['configure', '--agent', 'claude', '--global', '--yes', ...PUBLISHED]);
    const refusal = (why) => ({ code: 1, stderr: expect.stringContaining(why) });

    expect(await configure()).toMatchObject(refusal('did not answer with @open-pets/'));
    await other.publish([join(staged, 'claude'), variant('mcp', { openpets: undefined })]);
    expect(await configure()).toMatchObject(refusal('is not a build of this OpenPets'));
    expect(sandbox.read('.claude/settings.json')).toBe(before);
  });
});

describeAgent('openclaw', () => {
  it('installs from the registry, and updates an older version', async () => {
    const agent = await useAgentWithRegistry('openclaw');
    const spec = `@open-pets/openclaw@${VERSION}`;
    const configure = () =>
      openpets(agent, 'configure', '--agent', 'openclaw', '--yes', ...PUBLISHED);
    expect(await configure()).toContain(`plugins install npm:${spec}`);

    const older = `npm:@open-pets/openclaw@${OLDER}`;
    const downgrade = await agent.run([
      'plugins',
      'install',
      older,
      '--force',
      '--accept-capabilities',
    ]);
    expect(downgrade.code, downgrade.stderr).toBe(0);
    expect(await configure()).toContain(`plugins update ${spec}`);

    await heardTurn(agent, await record(await agent.sandbox.startHost()));
  }, 900_000);
});

it('compiles and runs a ten-line program against the client package', async () => {
  const sandbox = useSandbox();
  registry.useIn(sandbox);
  sandbox.write(join(sandbox.project, 'package.json'), '{ "type": "module" }');
  sandbox.write(
    join(sandbox.project, 'main.ts'),
    `import { type SessionRow, createClient } from '@open-pets/client';

    const pet = createClient();
    const status = await pet.status();
    if (!status.appRunning) throw new Error('OpenPets is not running.');
    await pet.say('Compiled and running', { reaction: 'success' });
    const rows: SessionRow[] = await pet.sessions();
    // @ts-expect-error: there is no such reaction
    const refused = await pet.react('dancing').catch(() => 'refused');
    console.log(rows.length, refused);`,
  );
  const shown = await record(await sandbox.startHost());
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');

  expect(await sandbox.run('npm', ['install', '@open-pets/client'])).toMatchObject({ code: 0 });
  const compiled = await sandbox.run('node', [tsc, '--strict', '--module', 'nodenext', 'main.ts']);
  expect(compiled).toMatchObject({ code: 0, stdout: '' });
  expect(await sandbox.run('node', ['main.js'])).toMatchObject({ code: 0, stdout: '0 refused\n' });
  await expect.poll(() => shown.bubbles).toContain('Compiled and running');
});
