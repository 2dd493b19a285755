// The host runs in one throw-away home, and the agent in another that knows only the three variables.
import { readdirSync } from 'node:fs';
import {
  type AgentId,
  describeAgent,
  processesIn,
  record,
  statesLogged,
  useAgent,
} from '@open-pets/agents';
import { pairWith } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { filesHolding } from '../privacy/marker.ts';
import { ANSWER, openpets, plainTurn, spokenTurn, watchedTurn } from './scenarios.ts';

async function connectRemotely(id: AgentId, ...flags: string[]) {
  const hostSandbox = useSandbox();
  const host = await hostSandbox.startHost();
  const peer = await pairWith(host);
  const agent = await useAgent(id);
  Object.assign(agent.sandbox.env, peer.env);
  await openpets(agent, 'configure', '--agent', id, '--yes', ...flags);
  return { hostSandbox, host, peer, agent, shown: await record(host) };
}

for (const [id, ...flags] of [['claude', '--global'], ['opencode', '--global'], ['pi']] as const) {
  describeAgent(id, () => {
    it('drives the pet through remote mode, and is not disturbed when the host goes', async () => {
      const { hostSandbox, host, peer, agent, shown } = await connectRemotely(id, ...flags);
      await watchedTurn(agent, shown);
      // As on this machine, the row of a short headless run leaves with it.
      await shown.reaches('none');
      expect(statesLogged(hostSandbox).slice(-2)).toEqual(['done', 'none']);
      expect(hostSandbox.read('.openpets/sessions.jsonl')).toMatch(
        new RegExp(`"agent":"${id}".*"project":"build box"`),
      );

      await host.stop();
      await plainTurn(agent, 'with the remote host stopped');
      // What hooks have kept is delivered once the host is back, and then nothing of ours is left.
      await hostSandbox.startHost();
      await expect.poll(() => processesIn(agent.sandbox)).toEqual([]);
      const files = readdirSync(agent.sandbox.path('.openpets'), { recursive: true });
      expect(files.filter((name) => /^remote-events-\w+[./]/.test(String(name)))).toEqual([]);
      expect(filesHolding(agent.sandbox.home, peer.pairing.token)).toEqual([]);
    });
  });
}

describeAgent('claude', () => {
  it('speaks through the MCP server in remote mode', async () => {
    const { agent, shown } = await connectRemotely('claude', '--global');
    await spokenTurn(agent, shown, { name: 'mcp__openpets__openpets_say' });
  });

  it('shows an approval in remote mode until it is answered', async () => {
    const { hostSandbox, agent, shown } = await connectRemotely('claude', '--global');
    agent.model.play({ call: agent.shell('touch made-it') }, { say: ANSWER });
    const terminal = await agent.interactive();
    await terminal.prompt('Make a file');
    await shown.reaches('waiting:approval');
    await terminal.answer('Do you want to proceed', 'Enter');
    await shown.reaches('done');
    expect(statesLogged(hostSandbox).filter((state) => state === 'waiting:approval')).toHaveLength(
      1,
    );
  });
});
