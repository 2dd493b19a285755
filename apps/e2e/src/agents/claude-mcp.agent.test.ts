import { join } from 'node:path';
import { Gate, describeAgent, statesLogged, useAgent } from '@open-pets/agents';
import { expect, it } from 'vitest';
import {
  ANSWER,
  arrivesAt,
  claudeWithOurServer,
  connect,
  openpets,
  watchedTurn,
} from './scenarios.ts';

const tool = (name: string, input = {}) => ({ name: `mcp__openpets__openpets_${name}`, input });

describeAgent('claude', () => {
  it.each([
    { scope: 'user', flags: ['--global'] },
    { scope: 'project', flags: [] },
  ])('calls our tools unasked at $scope scope, as one row and one pet', async ({ flags }) => {
    const agent = await useAgent('claude');
    const shown = await connect(agent, ...flags);
    const terminal = await claudeWithOurServer(agent);

    const [beforeTools, afterTools] = [new Gate(), new Gate()];
    agent.model.play(
      { gate: beforeTools, call: tool('status') },
      { call: tool('react', { reaction: 'celebrating' }) },
      { call: tool('say', { message: 'Halfway there' }) },
      { gate: afterTools, say: ANSWER },
    );
    await terminal.prompt('Tell the pet');
    // The hook for the prompt runs in the background, and would end a reaction that overtook it.
    await shown.reaches('busy:thinking');
    beforeTools.open();
    await arrivesAt(afterTools);
    await expect.poll(() => shown.bubbles).toContain('Halfway there');
    expect(shown.reactions).toContain('celebrating');
    expect(agent.model.requests.at(-1)).not.toContain('"is_error":true');
    afterTools.open();
    await shown.reaches('done');

    expect(shown.view.sessions).toMatchObject([{ agent: 'claude', project: 'project' }]);
    expect(shown.view.stage).toHaveLength(1);
    expect(shown.states.join()).not.toContain('+');
    expect(statesLogged(agent.sandbox).join()).not.toContain('waiting');

    // The server outlives /clear, and must follow Claude to its new session.
    await terminal.command('/clear', () => shown.isAt('idle'));
    agent.model.play({ call: tool('say', { message: 'A fresh start' }) }, { say: ANSWER });
    await terminal.prompt('Tell it again');
    await shown.reaches('done');
    expect(shown.bubbles).toContain('A fresh start');

    await terminal.command('/exit', () => shown.isAt('none'));
  });

  it("gives back someone else's server that --force replaced", async () => {
    const agent = await useAgent('claude');
    const state = () => JSON.parse(agent.sandbox.read('.claude.json') ?? '{}');
    const theirs = { type: 'stdio', command: 'python', args: ['pets.py'], env: { TEAM: 'blue' } };
    const mcpServers = { openpets: theirs };
    agent.sandbox.write('.claude.json', JSON.stringify({ ...state(), mcpServers }));

    await openpets(agent, 'configure', '--agent', 'claude', '--yes', '--global', '--force');
    expect(state().mcpServers.openpets.args).toContain('--agent');
    await openpets(agent, 'remove', '--agent', 'claude', '--yes', '--global');
    expect(state().mcpServers).toEqual(mcpServers);
  });

  it('reports once with both setups, and through the user one when the other goes', async () => {
    const agent = await useAgent('claude');
    await openpets(agent, 'configure', '--agent', 'claude', '--yes', '--global');
    const shown = await connect(agent);
    await watchedTurn(agent, shown);
    await shown.reaches('none');
    expect(shown.states.filter((state) => state.includes(' + '))).toEqual([]);
    expect(agent.model.requests[0], 'the memory file').toContain('`openpets_say`');

    await openpets(agent, 'remove', '--agent', 'claude', '--yes');
    const projectSettings = join(agent.sandbox.project, '.claude', 'settings.local.json');
    expect(agent.sandbox.read(projectSettings)).toBeUndefined();
    await watchedTurn(agent, shown);
  });
});
