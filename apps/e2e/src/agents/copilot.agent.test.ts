import { Gate, describeAgent, record, statesLogged, useAgent } from '@open-pets/agents';
import { expect, it } from 'vitest';
import {
  ANSWER,
  AWKWARD_HOME,
  OUR_NAME,
  arrivesAt,
  connect,
  openpets,
  killAfterFailure,
  removeAndTurn,
  spokenTurn,
  watchedTurn,
} from './scenarios.ts';

const APPROVAL_DIALOG = 'Do you want to run this command?';

async function copilotAtItsPrompt() {
  const agent = await useAgent('copilot');
  const shown = await connect(agent);
  return { agent, shown, terminal: await agent.interactive() };
}

describeAgent('copilot', () => {
  it('reports headless turns and speaks through our server, and nothing once removed', async () => {
    const agent = await useAgent('copilot', AWKWARD_HOME);
    const shown = await connect(agent, '--with-mcp');
    await watchedTurn(agent, shown);
    await shown.reaches('none');
    expect(shown.reactions).toContain('success');

    await spokenTurn(agent, shown, { name: 'openpets-openpets_say' });

    // Without an allow flag, it announces a prompt and refuses it by itself.
    agent.model.play({ call: agent.shell('touch refused') }, { say: ANSWER });
    await agent.run(['--prompt', 'Touch a file']);
    expect(agent.model.requests.at(-1)).toMatch(/permission denied/i);
    await shown.reaches('none');
    expect(statesLogged(agent.sandbox)).not.toContain('waiting:approval');

    await removeAndTurn(agent);
    expect(agent.sandbox.read('.copilot/hooks/openpets.json')).toBeUndefined();
  });

  it('follows an approval, a question, a retry, an API error and its death', async () => {
    const { agent, shown, terminal } = await copilotAtItsPrompt();
    const search = { name: 'glob', input: { pattern: '*' } };
    const batch = [agent.shell('touch one'), search, agent.shell('touch two')];
    const afterBatch = new Gate();
    agent.model.play({ call: batch }, { gate: afterBatch, say: ANSWER });
    await terminal.prompt('First request');
    await shown.reaches('waiting:approval');
    await terminal.answer('Permission request (1 remaining)', 'Enter');
    await terminal.answer(APPROVAL_DIALOG, 'Enter');
    await arrivesAt(afterBatch);
    await shown.reaches('busy:thinking');
    afterBatch.open();
    await shown.reaches('done');

    const requestedSchema = { properties: { colour: { type: 'string', enum: ['Red', 'Blue'] } } };
    const ask = { name: 'ask_user', input: { message: 'Which colour?', requestedSchema } };
    agent.model.play({ call: ask }, { say: ANSWER });
    await terminal.prompt('Ask me');
    await shown.reaches('waiting:question');
    await terminal.answer('needs information', 'Enter');
    await shown.reaches('done');

    const retry = new Gate();
    agent.model.play({ fail: 429 }, { gate: retry, say: ANSWER });
    await terminal.prompt('Try twice');
    await expect
      .poll(() => shown.view.sessions)
      .toMatchObject([{ state: 'busy', detail: 'retrying' }]);
    retry.open();
    await shown.reaches('done');
    expect(shown.alerts).not.toContain('failed');

    agent.model.play({ fail: 400 });
    await terminal.prompt('Last request');
    await shown.reaches('failed');
    expect(await terminal.transcript()).not.toMatch(OUR_NAME);

    await killAfterFailure(agent, terminal, shown);
  });

  it('moves on when the user refuses a call and says what to do instead', async () => {
    const { agent, shown, terminal } = await copilotAtItsPrompt();
    const reply = new Gate();
    const search = { name: 'glob', input: { pattern: '*' } };
    agent.model.play(
      { call: agent.shell('touch refused') },
      { call: search },
      { gate: reply, say: ANSWER },
    );
    await terminal.prompt('Touch a file');
    await shown.reaches('waiting:approval');
    await terminal.answer('❯ 1. Yes', 'Down');
    await terminal.answer('❯ 2. Yes', 'Down');
    await terminal.prompt('Search instead');
    await arrivesAt(reply);
    await shown.reaches('busy:thinking');
    reply.open();
    await shown.reaches('done');
    expect(agent.model.requests.at(-1)).toContain('Search instead');
  });

  it("waits for a background subagent's approval, and is done only after it", async () => {
    const { agent, shown, terminal } = await copilotAtItsPrompt();
    const inParent = (request: string) => request.includes('Delegate this');
    const inChild = (request: string) => !inParent(request);
    const [childCall, childReply] = [new Gate(), new Gate()];
    const task = {
      name: 'look',
      description: 'Look',
      prompt: 'Look',
      agent_type: 'general-purpose',
    };
    agent.model.play(
      { when: inParent, call: { name: 'task', input: { ...task, mode: 'background' } } },
      { when: inParent, say: 'It is under way.' },
      { when: inChild, gate: childCall, call: agent.shell('touch approved') },
      { when: inChild, gate: childReply, say: 'Found it.' },
    );
    await terminal.prompt('Delegate this');
    await terminal.shows('It is under way.');
    childCall.open();
    await shown.reaches('waiting:approval');
    await terminal.answer(APPROVAL_DIALOG, 'Enter');
    await arrivesAt(childReply);
    await shown.reaches('busy:thinking');
    expect(statesLogged(agent.sandbox)).not.toContain('done');
    childReply.open();
    await shown.reaches('done');
  });

  it("is one row under its own name when it runs a project's Claude hooks", async () => {
    const agent = await useAgent('copilot');
    const shown = await record(await agent.sandbox.startHost());

    // First with Claude's hooks alone, then with its own as well.
    for (const id of ['claude', 'copilot']) {
      await openpets(agent, 'configure', '--agent', id, '--yes');
      const reply = new Gate();
      agent.model.play({ call: agent.shell('true') }, { gate: reply, say: ANSWER });
      const turn = agent.headless('Run a command');
      await arrivesAt(reply);
      await shown.reaches('busy:thinking');
      expect(shown.view.sessions).toMatchObject([{ agent: 'copilot' }]);
      reply.open();
      expect((await turn.finished).code).toBe(0);
      await shown.reaches('none');
    }
  });
});
