import { Gate, describeAgent, record, useAgent } from '@open-pets/agents';
import { pairWith } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { ANSWER, arrivesAt, openpets } from './scenarios.ts';

for (const id of ['opencode', 'pi'] as const) {
  describeAgent(id, () => {
    it('reports to a paired host that it cannot discover', async () => {
      const host = await useSandbox().startHost();
      const shown = await record(host);
      const agent = await useAgent(id);
      await openpets(agent, 'configure', '--agent', id, '--global', '--yes');
      Object.assign(agent.sandbox.env, (await pairWith(host)).env);

      const gate = new Gate();
      agent.model.play({ gate, say: ANSWER });
      const turn = agent.headless('Say something');
      await arrivesAt(gate);
      await shown.reaches('busy:thinking');
      gate.open();

      expect(await turn.finished).toMatchObject({
        code: 0,
        stdout: expect.stringContaining(ANSWER),
      });
      await shown.reaches('done');
    });
  });
}
