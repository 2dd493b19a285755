import {
  Gate,
  HeldTests,
  connectAndStart,
  followersIn,
  record,
  describeAgent,
  firstStart,
  useAgent,
} from '@open-pets/agents';
import { isStillRunning, processStat } from '@open-pets/protocol/processes';
import { expect, it } from 'vitest';
import { ANSWER, AWKWARD_HOME, openpets, turnsThroughFaults } from './scenarios.ts';

const THROUGH_FAULTS =
  'works as usual with the host frozen, killed or stopped, and our data deleted';

for (const id of ['qwen', 'kimi', 'grok', 'droid', 'codebuddy'] as const) {
  describeAgent(id, () => {
    it(THROUGH_FAULTS, async () => {
      const agent = await useAgent(id, AWKWARD_HOME);
      await openpets(agent, 'configure', '--agent', id, '--yes');
      await turnsThroughFaults(agent);
    });
  });
}

for (const id of ['claude', 'codex', 'gemini', 'copilot'] as const) {
  describeAgent(id, () => {
    it(THROUGH_FAULTS, async () => {
      const agent = await useAgent(id);
      const flag = id === 'claude' ? '--global' : '--with-mcp';
      await openpets(agent, 'configure', '--agent', id, flag, '--yes');
      if (id === 'codex') await firstStart(agent);
      await turnsThroughFaults(agent);
    });
  });
}

for (const id of ['claude', 'codex', 'gemini', 'copilot', 'grok'] as const) {
  describeAgent(id, () => {
    it('works as usual with its follower frozen or killed, and hooks take over', async () => {
      const agent = await useAgent(id);
      const shown = await record(await agent.sandbox.startHost());
      const user = await connectAndStart(agent);

      for (const signal of ['SIGSTOP', 'SIGKILL'] as const) {
        const tests = new HeldTests(agent.sandbox);
        tests.finish();
        const reply = new Gate();
        agent.model.play({ gate: reply, call: user.guarded(tests.command) }, { say: ANSWER });
        await user.prompt(`Run the tests before ${signal}`);
        await expect.poll(() => shown.followedSessions()).toBe(1);
        await shown.reaches('busy:thinking');
        const [follower] = followersIn(agent.sandbox);
        process.kill(follower, signal);
        await expect
          .poll(() => isStillRunning(follower, undefined) && !processStat(follower)?.isStopped)
          .toBe(false);

        reply.open();
        await shown.reaches('waiting:approval');
        await user.approve();
        await shown.reaches('done');
        expect(agent.model.requests.at(-1)).toContain(tests.output);
        if (signal === 'SIGSTOP') process.kill(follower, 'SIGCONT');
      }
      expect(await user.terminal.transcript()).not.toMatch(/hook (error|failed)/i);
    });
  });
}
