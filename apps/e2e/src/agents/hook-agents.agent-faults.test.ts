import { describeAgent, trustHooks, useAgent } from '@open-pets/agents';
import { it } from 'vitest';
import { openpets, turnsThroughFaults } from './scenarios.ts';

for (const id of ['claude', 'codex', 'gemini', 'copilot'] as const) {
  describeAgent(id, () => {
    it('works as usual with the host frozen, killed or stopped, and our data deleted', async () => {
      const agent = await useAgent(id);
      const flag = id === 'claude' ? '--global' : '--with-mcp';
      await openpets(agent, 'configure', '--agent', id, flag, '--yes');
      if (id === 'codex') await trustHooks(agent);
      await turnsThroughFaults(agent);
    });
  });
}
