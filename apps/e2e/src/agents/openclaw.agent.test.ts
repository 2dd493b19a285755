import { Gate, HeldTests, describeAgent, useAgent } from '@open-pets/agents';
import { expect, it } from 'vitest';
import { ANSWER, OUR_NAME, arrivesAt, connect, doctor, openpets } from './scenarios.ts';

// Each of OpenClaw's commands takes seconds, so one test goes the whole way.
describeAgent('openclaw', () => {
  it('shows thinking and working with no session row, and is gone once removed', async () => {
    const agent = await useAgent('openclaw');
    const shown = await connect(agent);
    const looks = (reaction: string) => expect.poll(() => shown.reactions.at(-1)).toBe(reaction);

    const tests = new HeldTests(agent.sandbox);
    const [beforeTool, afterTool] = [new Gate(), new Gate()];
    agent.model.play(
      { gate: beforeTool, call: agent.shell(tests.command) },
      { gate: afterTool, say: ANSWER },
    );
    const turn = agent.headless('Run the tests');
    await arrivesAt(beforeTool);
    await looks('thinking');
    beforeTool.open();
    await looks('working');
    tests.finish();
    await arrivesAt(afterTool);
    await looks('thinking');
    afterTool.open();

    const { code, stdout, stderr } = await turn.finished;
    expect(code, stderr).toBe(0);
    expect(stdout).toContain(ANSWER);
    expect(stdout + stderr).not.toMatch(OUR_NAME);
    expect(agent.model.requests.at(-1)).toContain(tests.output);
    expect(shown.reactions.slice(0, 4)).toEqual(['idle', 'thinking', 'working', 'thinking']);
    expect(shown.states).toEqual(['none']);

    await openpets(agent, 'remove', '--agent', 'openclaw', '--yes');
    expect((await doctor(agent)).status).toBe('missing');
    expect(shown.reactions).not.toContain('success');
  }, 600_000);
});
