import { Gate, describeAgent, statesLogged, useAgent } from '@open-pets/agents';
import { expect, it } from 'vitest';
import { ANSWER, AWKWARD_HOME, arrivesAt, connect, openpets } from './scenarios.ts';

describeAgent('omp', () => {
  it('follows a question, a subagent, its slash command and /new in one row, with Pi connected too', async () => {
    const agent = await useAgent('omp', AWKWARD_HOME);
    const { model, sandbox } = agent;
    await openpets(agent, 'configure', '--agent', 'pi', '--yes');
    const shown = await connect(agent, '--pet', 'otus');
    const terminal = await agent.interactive(undefined, ['--model', 'mock/model']);
    await shown.reaches('idle');
    expect(shown.view.sessions).toMatchObject([{ agentName: 'oh-my-pi', petId: 'otus' }]);

    const options = ['Red', 'Blue'].map((label) => ({ label }));
    const questions = [{ id: 'colour', question: 'Which colour?', options }];
    const tasks = [{ name: 'Looker', agent: 'task', task: 'Look around' }];
    const inSubagent = new Gate();
    const bySubagent = (request: string) => request.includes('"name":"yield"');
    const byMain = (request: string) => !bySubagent(request);
    model.play(
      { when: byMain, call: { name: 'ask', input: { i: 'Ask', questions } } },
      { when: byMain, call: { name: 'task', input: { i: 'Look', context: 'None', tasks } } },
      { when: bySubagent, gate: inSubagent, call: { name: 'yield', input: { data: 'I looked.' } } },
      { when: byMain, say: ANSWER },
    );
    await terminal.prompt('Ask me');
    await shown.reaches('waiting:question');
    await terminal.shows('Blue');
    await terminal.pressUntil('Enter', () => inSubagent.reached);
    await arrivesAt(inSubagent);
    // The main agent has answered, and the turn still waits for its subagent.
    await terminal.shows(ANSWER);
    await shown.reaches('busy:thinking');
    expect(statesLogged(sandbox)).not.toContain('done');
    inSubagent.open();
    await shown.reaches('done');
    expect(shown.states.join()).not.toContain('+');

    await terminal.command('/openpets say Good morning', (screen) => screen.includes('Sent to'));
    const [first] = shown.view.sessions;
    await terminal.command('/new', () => shown.view.sessions[0]?.id !== first.id);
    await shown.reaches('idle');
    await terminal.command('/exit', () => shown.isAt('none'));
    expect(statesLogged(sandbox).filter((state) => state === 'done')).toHaveLength(1);
  });
});
