// A hook of the user's can refuse to let a turn end. The agent then works on, and so must its row.
import { join } from 'node:path';
import {
  Gate,
  connectAndStart,
  describeAgent,
  record,
  statesLogged,
  useAgent,
} from '@open-pets/agents';
import { expect, it } from 'vitest';
import { ANSWER, arrivesAt } from './scenarios.ts';

/** It takes its time, as one that runs the tests does. */
const BLOCK_ONCE = `if [ -e block ]; then rm block; sleep 1; echo '{"decision":"block","reason":"Go on"}'; fi`;

const nested = (event: string) => ({
  [event]: [{ hooks: [{ type: 'command', command: BLOCK_ONCE }] }],
});

const USER_HOOKS = {
  claude: ['.claude/settings.json', { hooks: nested('Stop') }],
  codex: ['.codex/hooks.json', { hooks: nested('Stop') }],
  gemini: ['.gemini/settings.json', { hooks: nested('AfterAgent') }],
  copilot: [
    '.copilot/hooks/mine.json',
    { version: 1, hooks: { agentStop: [{ type: 'command', bash: BLOCK_ONCE }] } },
  ],
} as const;

/** Starts a turn, and returns once the agent is at work again after the blocked stop. */
async function pastBlockedStop(id: keyof typeof USER_HOOKS) {
  const [file, settings] = USER_HOOKS[id];
  const agent = await useAgent(id);
  const { sandbox } = agent;
  sandbox.write(file, JSON.stringify({ ...JSON.parse(sandbox.read(file) ?? '{}'), ...settings }));
  sandbox.write(join(sandbox.project, 'block'), '');
  const shown = await record(await sandbox.startHost());
  const user = await connectAndStart(agent);

  const afterBlock = new Gate();
  agent.model.play({ say: 'Too early.' }, { gate: afterBlock, say: ANSWER });
  await user.prompt('Do the work');
  await arrivesAt(afterBlock);
  await shown.reaches('busy:thinking');
  return { sandbox, shown, user, afterBlock };
}

for (const id of Object.keys(USER_HOOKS) as (keyof typeof USER_HOOKS)[]) {
  describeAgent(id, () => {
    it("is done once, at the real end, when the user's own hook blocks a stop", async () => {
      const { sandbox, shown, afterBlock } = await pastBlockedStop(id);
      expect(statesLogged(sandbox)).not.toContain('done');

      afterBlock.open();
      await shown.reaches('done');
      await expect.poll(() => shown.alerts).toEqual(['done']);
    });

    it('is never done when the user interrupts the work that follows a blocked stop', async () => {
      const { sandbox, shown, user } = await pastBlockedStop(id);
      await user.interrupt(() => shown.isAt('idle'));
      expect(statesLogged(sandbox)).not.toContain('done');
    });
  });
}
