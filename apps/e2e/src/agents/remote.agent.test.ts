// The host runs in one throw-away home, and the agent in another that knows only the three variables.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, type AgentId, describeAgent, record, useAgent } from '@open-pets/agents';
import { pairWith } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { ANSWER, openpets, plainTurn, watchedTurn } from './scenarios.ts';

async function connectRemotely(id: AgentId, ...flags: string[]) {
  const host = await useSandbox().startHost();
  const peer = await pairWith(host);
  const agent = await useAgent(id);
  Object.assign(agent.sandbox.env, peer.env);
  await openpets(agent, 'configure', '--agent', id, '--yes', ...flags);
  return { host, peer, agent, shown: await record(host) };
}

/** Claude Code's last hook outlives it, and must be done with the home before that is deleted. */
async function lastHookEnds(agent: Agent): Promise<void> {
  const folder = agent.sandbox.path('.openpets/relay');
  const hasEnded = (file: string) =>
    file.endsWith('.json') &&
    JSON.parse(readFileSync(join(folder, file), 'utf8')).sessions.at(-1).ended !== undefined;
  await expect.poll(() => readdirSync(folder).every(hasEnded)).toBe(true);
}

function filesHolding(folder: string, secret: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => readFileSync(path).includes(secret));
}

for (const [id, ...flags] of [['claude', '--global'], ['opencode', '--global'], ['pi']] as const) {
  describeAgent(id, () => {
    it('drives the pet through remote mode, and is not disturbed when the host goes', async () => {
      const { host, peer, agent, shown } = await connectRemotely(id, ...flags);
      await watchedTurn(agent, shown);
      await shown.reaches('done');
      expect(await host.sessions()).toMatchObject([{ agent: 'remote', project: 'build box' }]);

      await host.stop();
      await plainTurn(agent, 'with the remote host stopped');
      if (id === 'claude') await lastHookEnds(agent);
      expect(filesHolding(agent.sandbox.home, peer.pairing.token)).toEqual([]);
    });
  });
}

describeAgent('claude', () => {
  it('speaks through the MCP server in remote mode', async () => {
    const { agent, shown } = await connectRemotely('claude', '--global');
    const call = { name: 'mcp__openpets__openpets_say', input: { message: 'Hello from afar' } };
    agent.model.play({ call }, { say: ANSWER });
    await agent.headless('Greet me').finished;
    expect(shown.bubbles).toContain('Hello from afar');
    await lastHookEnds(agent);
  });

  it('shows an approval in remote mode until it is answered', async () => {
    const { agent, shown } = await connectRemotely('claude', '--global');
    agent.model.play({ call: agent.shell('touch made-it') }, { say: ANSWER });
    const terminal = await agent.interactive();
    await terminal.submit('Make a file');
    await shown.reaches('waiting:approval');
    await terminal.answer('Do you want to proceed', 'Enter');
    await shown.reaches('done');
    expect(shown.states.filter((state) => state === 'waiting:approval')).toHaveLength(1);
  });
});
