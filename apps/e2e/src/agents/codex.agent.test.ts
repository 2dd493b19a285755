import { readdirSync } from 'node:fs';
import {
  type Agent,
  Gate,
  describeAgent,
  program,
  statesLogged,
  firstStart,
  useAgent,
} from '@open-pets/agents';
import { expect, it } from 'vitest';
import {
  ANSWER,
  AWKWARD_HOME,
  OUR_NAME,
  arrivesAt,
  connect,
  doctor,
  openpets,
  removeAndTurn,
  spokenTurn,
  watchedTurn,
} from './scenarios.ts';

const APPROVAL_DIALOG = 'Would you like to run the following command?';

const NEEDS_APPROVAL = {
  name: 'exec_command',
  input: { cmd: 'touch approved', sandbox_permissions: 'require_escalated', justification: 'Test' },
};

const PATCH = {
  name: 'apply_patch',
  input: '*** Begin Patch\n*** Add File: notes.txt\n+Hello\n*** End Patch\n',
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
    await firstStart(agent);
    expect(await trustLevel(agent)).toBe('ok');

    await watchedTurn(agent, shown);
    await shown.reaches('none');
    expect(statesLogged(agent.sandbox).slice(-2)).toEqual(['done', 'none']);

    // `codex exec` refuses an approval by itself, so nobody is waited for.
    const afterRefusal = new Gate();
    agent.model.play({ call: NEEDS_APPROVAL }, { gate: afterRefusal, say: ANSWER });
    const turn = agent.headless('Touch a file');
    await arrivesAt(afterRefusal);
    await shown.reaches('busy:thinking');
    afterRefusal.open();
    await turn.finished;
    await shown.reaches('none');
    expect(statesLogged(agent.sandbox)).not.toContain('waiting:approval');
    expect(shown.alerts, 'short headless runs').toEqual([]);

    await openpets(agent, 'configure', '--agent', 'codex', '--yes', '--pet', 'builtin');
    expect(await trustLevel(agent), 'after the command has changed').toBe('warning');
    await removeAndTurn(agent);
    expect(agent.sandbox.read('.codex/hooks.json')).toBeUndefined();
  });

  it('joins hooks that are written in config.toml, so that Codex does not warn', async () => {
    const agent = await useAgent('codex');
    const theirs = '[[hooks.PreCompact]]\nhooks = [{ type = "command", command = "true" }]\n';
    agent.sandbox.write('.codex/config.toml', agent.sandbox.read('.codex/config.toml') + theirs);
    const shown = await connect(agent);
    expect(agent.sandbox.read('.codex/hooks.json')).toBeUndefined();
    expect(await trustLevel(agent)).toBe('warning');
    await firstStart(agent);
    expect(await trustLevel(agent)).toBe('ok');
    await watchedTurn(agent, shown);

    const printed = async () => {
      agent.model.play({ say: ANSWER });
      return (await agent.headless('Say it').finished).stderr;
    };
    expect(await printed()).not.toContain('hooks from both');
    const hooks = { PreCompact: [{ hooks: [{ type: 'command', command: 'true' }] }] };
    agent.sandbox.write('.codex/hooks.json', JSON.stringify({ hooks }));
    expect(await printed()).toContain('hooks from both');

    const config = agent.sandbox.read('.codex/config.toml');
    agent.sandbox.write(
      '.codex/config.toml',
      config.replace(/^trusted_hash/gm, 'enabled = false\n$&'),
    );
    expect((await doctor(agent)).status).toBe('disabled');
  });

  it('follows an approval, a refusal and a question in the terminal', async () => {
    const agent = await useAgent('codex');
    const shown = await connect(agent);
    const terminal = await firstStart(agent);

    // The end of the patch races the start of the command, and its request.
    agent.model.play({ call: [PATCH, NEEDS_APPROVAL] }, { say: ANSWER });
    await terminal.prompt('First request');
    await shown.reaches('waiting:approval');
    await terminal.answer(APPROVAL_DIALOG, 'Enter');
    await shown.reaches('done');

    agent.model.play({ call: NEEDS_APPROVAL });
    await terminal.prompt('Second request');
    await shown.reaches('waiting:approval');
    await terminal.answer(APPROVAL_DIALOG, 'Escape');
    await shown.reaches('idle');

    const options = ['Red', 'Blue'].map((label) => ({ label, description: label }));
    const questions = [{ id: 'colour', header: 'Colour', question: 'Which colour?', options }];
    agent.model.play(
      { call: { name: 'request_user_input', input: { questions } } },
      { say: ANSWER },
    );
    await terminal.rests();
    await terminal.pressUntil('BTab', (screen) => screen.includes('Plan mode'));
    await terminal.prompt('Ask me');
    await shown.reaches('waiting:question');
    await terminal.answer('enter to submit answer', 'Enter');
    await shown.reaches('done');
    expect(await terminal.transcript()).not.toMatch(OUR_NAME);
  });

  it('shows the request of a headless session that is resumed in a terminal', async () => {
    const agent = await useAgent('codex');
    const shown = await connect(agent);
    await (await firstStart(agent)).kill();
    await watchedTurn(agent, shown);
    await shown.reaches('none');

    const [file] = readdirSync(agent.sandbox.path('.codex/sessions'), { recursive: true })
      .map(String)
      .filter((name) => name.endsWith('.jsonl'));
    const session = file.slice(-42, -6);
    const flags = ['--no-daemon', '--sandbox', 'workspace-write', '-a', 'on-request'];
    const terminal = await agent.interactive(undefined, ['resume', ...flags, session]);
    agent.model.play({ call: NEEDS_APPROVAL });
    await terminal.prompt('Second request');
    await terminal.shows(APPROVAL_DIALOG);
    await shown.reaches('waiting:approval');
  });

  it('asks nobody when a reviewer approves for the user', async () => {
    const agent = await useAgent('codex');
    const config = agent.sandbox.read('.codex/config.toml');
    agent.sandbox.write('.codex/config.toml', `approvals_reviewer = "auto_review"\n${config}`);
    const shown = await connect(agent);
    const terminal = await firstStart(agent);

    const review = new Gate();
    const isReview = (request: string) => request.includes('risk_level');
    const verdict = {
      outcome: 'allow',
      risk_level: 'low',
      user_authorization: 'high',
      rationale: 'Fine',
    };
    agent.model.play(
      { call: NEEDS_APPROVAL },
      { when: isReview, gate: review, say: JSON.stringify(verdict) },
      { say: ANSWER },
    );
    await terminal.prompt('Touch a file');
    await arrivesAt(review);
    await shown.reaches('busy:working');
    review.open();
    await shown.reaches('done');
    expect(statesLogged(agent.sandbox)).not.toContain('waiting:approval');
    await expect.poll(() => shown.alerts).toEqual(['done']);
  });

  it("waits for a subagent's approval, and is done only after that subagent", async () => {
    const agent = await useAgent('codex');
    const shown = await connect(agent);
    const terminal = await firstStart(agent);
    const inParent = (request: string) => request.includes('Delegate this');
    const inChild = (request: string) => !inParent(request);
    const [childCall, childReply] = [new Gate(), new Gate()];
    const spawn = { namespace: 'multi_agent_v1', name: 'spawn_agent', input: { message: 'Look' } };
    agent.model.play(
      { when: inParent, call: spawn },
      { when: inParent, say: 'It is under way.' },
      { when: inChild, gate: childCall, call: NEEDS_APPROVAL },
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

  it("gives back someone else's server that --force replaced", async () => {
    const agent = await useAgent('codex');
    const theirs = '[mcp_servers.openpets]\ncommand = "python"\nargs = ["pets.py"]\n';
    const config = () => agent.sandbox.read('.codex/config.toml');
    agent.sandbox.write('.codex/config.toml', `${config()}\n${theirs}`);

    await openpets(agent, 'configure', '--agent', 'codex', '--yes', '--with-mcp', '--force');
    const listed = await agent.sandbox.run(program('codex').path, ['mcp', 'list', '--json']);
    expect(JSON.parse(listed.stdout).map(({ name }) => name)).toEqual(['openpets']);
    expect(listed.stdout).not.toContain('pets.py');
    await openpets(agent, 'remove', '--agent', 'codex', '--yes');
    expect(config()).toContain(theirs);
  });

  it('gets our server through its own command, and gives its config back', async () => {
    const agent = await useAgent('codex');
    const config = `# Mine\n${agent.sandbox.read('.codex/config.toml')}`;
    agent.sandbox.write('.codex/config.toml', config);
    const shown = await connect(agent, '--with-mcp');
    expect((await doctor(agent, '--deep')).status).toBe('installed');

    const say = { namespace: 'mcp__openpets', name: 'openpets_say' };
    // Codex starts a turn without a server that is slow to start, unless it is required.
    const settings = ['required=true', 'default_tools_approval_mode="approve"'];
    const flags = settings.flatMap((setting) => ['--config', `mcp_servers.openpets.${setting}`]);
    await spokenTurn(agent, shown, say, flags);

    await openpets(agent, 'remove', '--agent', 'codex', '--yes');
    expect(agent.sandbox.read('.codex/config.toml')).toBe(config);
  });
});
