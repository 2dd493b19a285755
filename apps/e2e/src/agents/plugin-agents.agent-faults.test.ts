import { describeAgent, useAgent } from '@open-pets/agents';
import { it } from 'vitest';
import { openpets, turnsThroughFaults } from './scenarios.ts';

const SETUPS = {
  opencode: ['opencode', '--global'],
  pi: ['pi'],
  'pi-legacy': ['pi'],
  kilo: ['kilo'],
  omp: ['omp'],
  cline: ['cline'],
  openclaw: ['openclaw'],
  dsh: ['dsh', '--profile', 'headless'],
} as const;

for (const id of Object.keys(SETUPS) as (keyof typeof SETUPS)[]) {
  describeAgent(id, () => {
    it('works as usual with the host frozen, killed or stopped, and our data deleted', async () => {
      const agent = await useAgent(id);
      await openpets(agent, 'configure', '--agent', ...SETUPS[id], '--yes');
      await turnsThroughFaults(agent);
    }, 900_000);
  });
}
