import { type Agent, Gate, describeAgent, useAgent } from '@open-pets/agents';
import { expect, it } from 'vitest';
import { trustHooks } from './codex-trust.ts';
import {
  ANSWER,
  AWKWARD_HOME,
  OUR_NAME,
  arrivesAt,
  connect,
  doctor,
  openpets,
  removeAndTurn,
  watchedTurn,
} from './scenarios.ts';

const APPROVAL_DIALOG = 'Would you like to run the following command?';

const NEEDS_APPROVAL = {
  name: 'exec_command',
  input: { cmd: 'touch approved', sandbox_permissions: 'require_escalated', justification: 'Test' },
};

async function trustLevel(agent: Agent) {
  const { findings } = await doctor(agent);
  return findings.find(({ message }) => message.startsWith('Trust'))?.level;
}

describeAgent('codex', () => {
  it('reports headless turns once trusted, and nothing once removed', async () => {
    const agent = await useAgent('codex', AWKWARD_HOME);
    const config = agent.sandbox.read('.codex/config.toml');
    const shown = await connect(agent);
    expect(agent.sandbox.read('.codex/config.toml')).toBe(config);
    expect(await trustLevel(agent)).toBe('warning');
    await trustHooks(agent);
    expect(await trustLevel(agent)).toBe('ok');

    await watchedTurn(agent, shown);
    await shown.reaches('none');
    expect(shown.states.slice(-2)).toEqual(['done', 'none']);

    // `codex exec` refuses an approval by itself, so nobody is waited for.
    const afterRefusal = new Gate();
    agent.model.play({ call: NEEDS_APPROVAL }, { gate: afterRefusal, say: ANSWER });
    const turn = agent.headless('Touch a file');
    await arrivesAt(afterRefusal);
    await shown.reaches('busy:thinking');
    afterRefusal.open();
    await turn.finished;
    await shown.reaches('none');
    expect(shown.states).not.toContain('waiting:approval');

    await openpets(agent, 'configure', '--agent', 'codex', '--yes', '--pet', 'builtin');
    expect(await trustLevel(agent), 'after the command has changed').toBe('warning');
    await removeAndTurn(agent, shown);
    expect(agent.sandbox.read('.codex/hooks.json')).toBeUndefined();
  });

  it('follows an approval, a refusal and a question in the terminal', async () => {
    const agent = await useAgent('codex');
    const shown = await connect(agent);
    const terminal = await trustHooks(agent);

    agent.model.play({ call: NEEDS_APPROVAL }, { say: ANSWER });
    await terminal.submit('First request');
    await shown.reaches('waiting:approval');
    await terminal.answer(APPROVAL_DIALOG, 'Enter');
    await shown.reaches('done');

    agent.model.play({ call: NEEDS_APPROVAL });
    await terminal.submit('Second request');
    await shown.reaches('waiting:approval');
    await terminal.answer(APPROVAL_DIALOG, 'Escape');
    await shown.reaches('idle');

    const options = ['Red', 'Blue'].map((label) => ({ label, description: label }));
    const questions = [{ id: 'colour', header: 'Colour', question: 'Which colour?', options }];
    agent.model.play(
      { call: { name: 'request_user_input', input: { questions } } },
      { say: ANSWER },
    );
    await terminal.pressUntil('BTab', (screen) => screen.includes('Plan mode'));
    await terminal.submit('Ask me');
    await shown.reaches('waiting:question');
    await terminal.answer('enter to submit answer', 'Enter');
    await shown.reaches('done');
    expect(await terminal.screen()).not.toMatch(OUR_NAME);
  });

  it("gives back someone else's server that --force replaced", async () => {
    const agent = await useAgent('codex');
    const theirs = '[mcp_servers.openpets]\ncommand = "python"\nargs = ["pets.py"]\n';
    const config = () => agent.sandbox.read('.codex/config.toml');
    agent.sandbox.write('.codex/config.toml', `${config()}\n${theirs}`);

    await openpets(agent, 'configure', '--agent', 'codex', '--yes', '--with-mcp', '--force');
    expect(config()).not.toContain('pets.py');
    await openpets(agent, 'remove', '--agent', 'codex', '--yes');
    expect(config()).toContain(theirs);
  });

  it('gets our server through its own command, and gives its config back', async () => {
    const agent = await useAgent('codex');
    const config = `# Mine\n${agent.sandbox.read('.codex/config.toml')}`;
    agent.sandbox.write('.codex/config.toml', config);
    const shown = await connect(agent, '--with-mcp');
    expect((await doctor(agent, '--deep')).status).toBe('installed');

    const say = { namespace: 'mcp__openpets', name: 'openpets_say', input: { message: 'Hello' } };
    agent.model.play({ call: say }, { say: ANSWER });
    const approve = 'mcp_servers.openpets.default_tools_approval_mode="approve"';
    await agent.headless('Greet the pet', ['--config', approve]).finished;
    expect(shown.bubbles).toContain('Hello');

    await openpets(agent, 'remove', '--agent', 'codex', '--yes');
    expect(agent.sandbox.read('.codex/config.toml')).toBe(config);
  });
});
