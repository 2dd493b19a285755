import { join } from 'node:path';
import { Gate, describeAgent, statesLogged, useAgent } from '@open-pets/agents';
import { expect, it } from 'vitest';
import { ANSWER, connect, removeAndTurn, watchedTurn } from './scenarios.ts';

describeAgent('opencode', () => {
  it('reports a headless turn from a project setup, and nothing once removed', async () => {
    const agent = await useAgent('opencode', "Zoë's $home");
    const shown = await connect(agent);

    await watchedTurn(agent, shown);
    await shown.reaches('none');
    expect(shown.reactions).toContain('success');
    expect(shown.alerts, 'a short headless run').toEqual([]);
    expect(agent.model.requests[0]).toContain('The user may have a desktop pet');

    await removeAndTurn(agent);
    const config = join(agent.sandbox.project, '.opencode', 'opencode.json');
    expect(agent.sandbox.read(config)).toBeUndefined();
  });

  it('follows speech, approvals, a question, a subagent, Esc and an error in one row', async () => {
    const agent = await useAgent('opencode');
    const settings = '{ "permission": { "bash": "ask" } } // Mine\n';
    agent.sandbox.write('.config/opencode/opencode.jsonc', settings);
    const shown = await connect(agent, '--global');
    const terminal = await agent.interactive();

    const say = { name: 'openpets_openpets_say', input: { message: 'Hello' } };
    agent.model.play({ call: say }, { call: agent.shell('touch approved') }, { say: ANSWER });
    await terminal.prompt('First request');
    await shown.reaches('waiting:approval');
    await terminal.answer('Allow once', 'Enter');
    await shown.reaches('done');
    expect(shown.bubbles).toContain('Hello');

    agent.model.play({ call: agent.shell('touch refused') });
    await terminal.prompt('Second request');
    await shown.reaches('waiting:approval');
    await terminal.answer('Allow once', 'Escape');
    await shown.reaches('idle');

    const options = ['Red', 'Blue'].map((label) => ({ label, description: label }));
    const questions = [{ question: 'Which colour?', header: 'Colour', options }];
    const task = { description: 'Look', prompt: 'Look around', subagent_type: 'general' };
    const afterTask = new Gate();
    agent.model.play(
      { call: { name: 'question', input: { questions } } },
      { call: { name: 'task', input: task } },
      { say: 'I looked.' },
      { gate: afterTask, say: ANSWER },
    );
    await terminal.prompt('Ask me');
    await shown.reaches('waiting:question');
    await terminal.shows('Which colour?');
    await terminal.pressUntil('Enter', () => afterTask.reached);
    await shown.reaches('busy:thinking');
    await terminal.shows('esc interrupt');
    await terminal.pressUntil(['Escape', 'Escape'], () => shown.isAt('idle'));

    agent.model.play({ fail: 400 });
    await terminal.prompt('Last request');
    await shown.reaches('failed');

    await terminal.command('/exit', () => shown.isAt('none'));
    expect(statesLogged(agent.sandbox).filter((state) => state === 'done')).toHaveLength(1);
    expect(shown.states.join()).not.toContain('+');
  });
});
