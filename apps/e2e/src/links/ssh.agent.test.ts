import {
  Gate,
  connectAndStart,
  describeAgent,
  prepareAgent,
  record,
  useAgent,
  useAgentSandbox,
} from '@open-pets/agents';
import { expect, it, onTestFinished } from 'vitest';
import { ANSWER } from '../agents/scenarios.ts';
import { useSshd } from './sshd.ts';

describeAgent('claude', () => {
  it('is a true row beside OpenCode on a machine linked through ssh, across a cut', async () => {
    const near = useAgentSandbox();
    const claude = await useAgent('claude');
    const far = claude.sandbox;
    const claudeUser = await connectAndStart(claude);
    const opencode = await prepareAgent('opencode', far);
    onTestFinished(() => opencode.model.close());
    const opencodeUser = await connectAndStart(opencode);

    const host = await near.startHost();
    const shown = await record(host);
    const { ssh, cut, mend } = await useSshd(near, far);
    const add = (command: string[]) =>
      near.openpets(['link', 'add', 'build', '--yes', '--', ...command]);
    expect((await add(ssh('UserKnownHostsFile=/dev/null'))).stderr).toContain('host key');
    expect((await add(ssh('PubkeyAuthentication=no'))).stderr).toContain('wants a password');
    expect(await add(ssh())).toMatchObject({ code: 0 });

    const gate = new Gate();
    claude.model.play({ call: claudeUser.guarded('touch one') }, { say: ANSWER });
    opencode.model.play({ call: opencodeUser.guarded('touch two'), gate });
    await claudeUser.prompt('Make a file');
    await opencodeUser.prompt('Make another');
    await shown.reaches('waiting:approval + busy:thinking');
    expect(await host.sessions()).toMatchObject([
      { agent: 'claude', machine: 'build', label: 'project' },
      { agent: 'opencode', machine: 'build' },
    ]);
    await expect.poll(() => shown.alerts).toEqual(['waiting']);

    cut();
    await shown.reaches('stale + stale');
    gate.open();
    await opencodeUser.isAsked();
    mend();
    await shown.reaches('waiting:approval + waiting:approval');
    await expect.poll(() => shown.alerts).toEqual(['waiting', 'waiting']);

    await opencodeUser.kill();
    await shown.reaches('waiting:approval');
    await claudeUser.approve();
    await shown.reaches('done');
    await expect.poll(() => shown.alerts).toEqual(['waiting', 'waiting', 'done']);

    await near.openpets(['link', 'remove', 'build']);
    await expect.poll(async () => (await far.openpets(['status'])).code).toBe(1);
  });
});
