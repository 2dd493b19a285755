import { HeldTests, describeAgent, useAgent } from '@open-pets/agents';
import { expect, it } from 'vitest';
import {
  ANSWER,
  AWKWARD_HOME,
  connect,
  failedTurn,
  killAfterFailure,
  removeAndTurn,
  spokenTurn,
  watchedTurn,
} from './scenarios.ts';

const APPROVAL_DIALOG = 'Allow execution of';

describeAgent('gemini', () => {
  it('reports a headless turn and speaks through our server, and nothing once removed', async () => {
    const agent = await useAgent('gemini', AWKWARD_HOME);
    const settings = `// Mine\n${agent.sandbox.read('.gemini/settings.json')}`;
    agent.sandbox.write('.gemini/settings.json', settings);
    const shown = await connect(agent, '--with-mcp');

    await watchedTurn(agent, shown);
    await shown.reaches('none');
    expect(shown.reactions).toContain('success');

    await spokenTurn(agent, shown, { name: 'mcp_openpets_openpets_say' });
    await shown.reaches('none');

    await failedTurn(agent, shown);

    await removeAndTurn(agent);
    expect(agent.sandbox.read('.gemini/settings.json')).toBe(settings);
  });

  it('follows an approval, a question, Esc, an API error and its death', async () => {
    const agent = await useAgent('gemini');
    const shown = await connect(agent);
    const terminal = await agent.interactive();
    await shown.reaches('idle');

    const list = { name: 'list_directory', input: { dir_path: '.' } };
    agent.model.play({ call: [list, agent.shell('touch approved'), list] }, { say: ANSWER });
    await terminal.prompt('First request');
    await shown.reaches('waiting:approval');
    await terminal.answer(APPROVAL_DIALOG, 'Enter');
    await shown.reaches('done');

    const options = ['Red', 'Blue'].map((label) => ({ label, description: label }));
    const questions = [{ question: 'Which colour?', header: 'Colour', type: 'choice', options }];
    agent.model.play({ call: { name: 'ask_user', input: { questions } } }, { say: ANSWER });
    await terminal.prompt('Ask me');
    await shown.reaches('waiting:question');
    await terminal.answer('Answer Questions', 'Enter');
    await shown.reaches('done');

    const tests = new HeldTests(agent.sandbox);
    agent.model.play({ call: agent.shell(tests.command) });
    await terminal.prompt('Run the tests');
    await terminal.answer(APPROVAL_DIALOG, 'Enter');
    await expect.poll(() => tests.started).toBe(true);
    await terminal.pressUntil('Escape', () => shown.isAt('idle'));

    agent.model.play({ fail: 400 });
    await terminal.prompt('Last request');
    await shown.reaches('failed');

    await killAfterFailure(agent, terminal, shown);
  });
});
