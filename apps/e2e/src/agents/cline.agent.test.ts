import { Gate, HeldTests, describeAgent, statesLogged, useAgent } from '@open-pets/agents';
import { DATA_FOLDER } from '@open-pets/protocol/paths';
import { expect, it } from 'vitest';
import { ANSWER, AWKWARD_HOME, arrivesAt, connect } from './scenarios.ts';

describeAgent('cline', () => {
  it("follows its hub's sessions: their own terminal, a question, a subagent, leaving and --zen", async () => {
    const agent = await useAgent('cline', AWKWARD_HOME);
    const { model, sandbox } = agent;
    const shown = await connect(agent);
    sandbox.env.OPENPETS_LABEL = 'Of the terminal that started the hub';
    expect(await agent.run(['hub', 'start'])).toMatchObject({ code: 0 });
    delete sandbox.env.OPENPETS_LABEL;
    const terminal = await agent.interactive(undefined, []);

    const question = { question: 'Which colour?', options: ['Red', 'Blue'] };
    const subagent = { systemPrompt: 'You look.', task: 'Look around' };
    const [inSubagent, afterSubagent] = [new Gate(), new Gate()];
    model.play(
      { call: { name: 'ask_question', input: question } },
      { call: { name: 'spawn_agent', input: subagent } },
      { gate: inSubagent, say: 'I looked.' },
      { gate: afterSubagent, call: agent.shell('true') },
      { say: ANSWER },
    );
    await terminal.prompt('Ask me');
    await shown.reaches('waiting:question');
    await expect
      .poll(() => shown.view.sessions)
      .toMatchObject([{ label: 'project', canJump: true }]);
    // The row's process is the client in this terminal, and not the hub.
    const stored = () => sandbox.read(`${DATA_FOLDER}/sessions.jsonl`);
    await expect.poll(stored).toMatch(new RegExp(`"pid":${await terminal.pid()}\\b`));
    await terminal.shows('Blue');
    await terminal.pressUntil('Enter', () => inSubagent.reached);
    inSubagent.open();
    await arrivesAt(afterSubagent);
    await shown.reaches('busy:thinking');
    afterSubagent.open();
    await shown.reaches('done');
    // Tools are approved automatically here, so nobody was asked for that.
    expect(statesLogged(sandbox).filter((state) => /done|approval/.test(state))).toEqual(['done']);

    // The hub keeps both sessions loaded, and tells the plugin nothing.
    await terminal.command('/new', () => shown.isAt('none'));
    model.play({ say: ANSWER });
    await terminal.prompt('Second request');
    await shown.reaches('done');
    await terminal.command('/quit', () => shown.isAt('none'));

    const tests = new HeldTests(sandbox);
    const submit = { name: 'submit_and_exit', input: { summary: ANSWER, verified: true } };
    model.play({ call: agent.shell(tests.command) }, { call: submit });
    // The task runs on in the hub after the command has returned.
    await agent.run(['--zen', 'Run the tests']);
    await shown.reaches('busy:testing');
    tests.finish();
    await shown.reaches('none');
    expect(statesLogged(sandbox).slice(-2)).toEqual(['done', 'none']);
    expect(shown.states.join()).not.toContain('+');
  });
});
