import {
  Gate,
  HeldTests,
  describeAgent,
  followersIn,
  program,
  record,
  statesLogged,
  useAgent,
} from '@open-pets/agents';
import { launchBrowser } from '@open-pets/testing/browser';
import { expect, it, onTestFinished } from 'vitest';
import {
  ANSWER,
  AWKWARD_HOME,
  OUR_NAME,
  arrivesAt,
  openpets,
  removeAndTurn,
  watchedTurn,
} from './scenarios.ts';

const APPROVAL_DIALOG = 'Do you want to proceed?';

async function connectedClaude(homeName?: string) {
  const agent = await useAgent('claude', homeName);
  await openpets(agent, 'configure', '--agent', 'claude', '--global', '--yes');
  const host = await agent.sandbox.startHost();
  return { agent, host, shown: await record(host) };
}

async function claudeAtItsPrompt() {
  const connected = await connectedClaude();
  const terminal = await connected.agent.interactive();
  await connected.shown.reaches('idle');
  return { ...connected, terminal };
}

describeAgent('claude', () => {
  it('takes the pet through a whole turn in a browser, and shows nothing of ours', async () => {
    const { agent, host, terminal } = await claudeAtItsPrompt();
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(await host.url('pet'));
    const pet = page.locator('[data-pet]').first();
    const row = page.locator('[data-session][data-agent="claude"]');
    const pageShows = async (reaction: string, state: string) => {
      await expect.poll(() => pet.getAttribute('data-reaction')).toBe(reaction);
      await expect.poll(() => row.getAttribute('data-state')).toBe(state);
      expect(await terminal.transcript()).not.toMatch(OUR_NAME);
      expect(await terminal.transcript()).not.toMatch(/hook/i);
    };

    const tests = new HeldTests(agent.sandbox);
    const [beforeTool, afterTool] = [new Gate(), new Gate()];
    agent.model.play(
      { gate: beforeTool, call: agent.shell(tests.command) },
      { gate: afterTool, say: ANSWER },
    );
    await terminal.prompt('Run the tests');
    await pageShows('thinking', 'busy');

    beforeTool.open();
    await terminal.shows(APPROVAL_DIALOG);
    await pageShows('waiting', 'waiting');
    expect(await pet.locator('[data-badge]').textContent()).toContain('1 needs you');
    expect(await pet.locator('[data-bubble]').textContent()).toContain('Approval needed');

    // The tests are held, so only the approval itself can end the wait.
    await terminal.answer(APPROVAL_DIALOG, 'Enter');
    await pageShows('testing', 'busy');
    expect(await pet.locator('[data-badge]').count()).toBe(0);

    tests.finish(1);
    await arrivesAt(afterTool);
    await pageShows('thinking', 'busy');

    afterTool.open();
    await terminal.shows(ANSWER);
    // Claude Code says that a Stop hook is running for as long as one is.
    await terminal.rests();
    await pageShows('success', 'done');
    expect(agent.model.requests.at(-1)).toContain(tests.output);
    expect(statesLogged(agent.sandbox)).not.toContain('failed');
  });

  it('reports a headless turn from an awkward home, and nothing once removed', async () => {
    const { agent, shown } = await connectedClaude(AWKWARD_HOME);
    await watchedTurn(agent, shown);
    await shown.reaches('none');
    expect(shown.reactions).toContain('success');

    await removeAndTurn(agent, '--global');
    expect(agent.model.requests.at(-1)).not.toMatch(OUR_NAME);
    expect(agent.sandbox.read('.claude/settings.json')).toBeUndefined();
  });

  it('never waits for an approval that a headless run refuses by itself', async () => {
    const { agent, shown } = await connectedClaude();
    const afterRefusal = new Gate();
    const write = { name: 'Write', input: { file_path: 'notes.txt', content: 'Notes' } };
    agent.model.play({ call: write }, { gate: afterRefusal, say: ANSWER });
    const turn = agent.headless('Take notes');
    await arrivesAt(afterRefusal);
    expect(agent.model.requests.at(-1)).toMatch(/permission/i);
    await shown.reaches('busy:thinking');
    afterRefusal.open();
    await turn.finished;
    await shown.reaches('none');
    expect(statesLogged(agent.sandbox)).not.toContain('waiting:approval');
  });

  it('goes idle after a denial, and after Esc in a reply or a tool', async () => {
    const { agent, shown, terminal } = await claudeAtItsPrompt();
    const tests = new HeldTests(agent.sandbox);

    agent.model.play({ call: agent.shell(tests.command) });
    await terminal.prompt('First request');
    await shown.reaches('waiting:approval');
    await terminal.answer(APPROVAL_DIALOG, 'Escape');
    await shown.reaches('idle');

    agent.model.play({ call: agent.shell(tests.command) });
    await terminal.prompt('Second request');
    await terminal.answer(APPROVAL_DIALOG, 'Enter');
    await expect.poll(() => tests.started).toBe(true);
    await shown.reaches('busy:testing');
    await terminal.pressUntil('Escape', () => shown.isAt('idle'));

    const reply = new Gate();
    agent.model.play({ gate: reply, say: ANSWER });
    await terminal.prompt('Third request');
    await arrivesAt(reply);
    await shown.reaches('busy:thinking');
    await terminal.pressUntil('Escape', () => shown.isAt('idle'));
    expect(statesLogged(agent.sandbox)).not.toContain('done');
  });

  it('needs nobody while a dialog of their own is open', async () => {
    const { agent, shown, terminal } = await claudeAtItsPrompt();
    await terminal.command('/model', (screen) => screen.includes('Select model'));
    await terminal.pressUntil('Escape', (screen) => !screen.includes('Select model'));
    agent.model.play({ say: ANSWER });
    await terminal.prompt('A request');
    await shown.reaches('done');
    expect(statesLogged(agent.sandbox)).not.toContain('waiting:approval');
  });

  it('tells a question from an approval', async () => {
    const { agent, shown, terminal } = await claudeAtItsPrompt();
    const options = ['Red', 'Blue'].map((label) => ({ label, description: label }));
    const questions = [
      { question: 'Which colour?', header: 'Colour', multiSelect: false, options },
    ];
    agent.model.play({ call: { name: 'AskUserQuestion', input: { questions } } }, { say: ANSWER });
    await terminal.prompt('Ask me');
    await shown.reaches('waiting:question');
    await terminal.answer('Type something', 'Enter');
    await shown.reaches('done');
    expect(statesLogged(agent.sandbox)).not.toContain('waiting:approval');
  });

  it('stays busy until a background subagent has finished', async () => {
    const { agent, shown, terminal } = await claudeAtItsPrompt();
    const inParent = (request: string) => request.includes('Delegate this');
    const subagent = new Gate();
    const task = { description: 'Look around', prompt: 'Look around', run_in_background: true };
    agent.model.play(
      { when: inParent, call: { name: 'Agent', input: task } },
      { when: inParent, say: 'It is under way.' },
      { when: (request) => !inParent(request), gate: subagent, say: 'Found it.' },
      { when: inParent, say: ANSWER },
    );
    await terminal.prompt('Delegate this');
    await terminal.shows('It is under way.');
    await terminal.shows(/Waiting for 1 background agent/);
    expect(statesLogged(agent.sandbox)).not.toContain('done');

    subagent.open();
    await terminal.shows(ANSWER);
    await shown.reaches('done');
  });

  it('is a second row when it is resumed in a second terminal', async () => {
    const { agent, host, shown, terminal } = await claudeAtItsPrompt();
    agent.model.play({ say: ANSWER }, { call: agent.shell('touch asked') });
    await terminal.prompt('First request');
    await shown.reaches('done');
    await terminal.prompt('Second request');
    await shown.reaches('waiting:approval');

    const [{ id }] = await host.sessions();
    const second = await agent.interactive(undefined, [
      '--permission-mode',
      'default',
      '--resume',
      id.split(':')[1],
    ]);
    agent.model.play({ say: ANSWER });
    await second.prompt('From the second terminal');
    await shown.reaches('waiting:approval + done');
    expect((await host.sessions()).map((row) => row.id)).toEqual([id, `${id}:2`]);
  });

  it('leaves with its process in a sandbox that has pids of its own', async () => {
    const { agent, shown } = await connectedClaude();
    const sandboxed = ['bwrap', '--dev-bind', '/', '/', '--unshare-pid', '--proc', '/proc'];
    const terminal = await agent.interactive(undefined, undefined, sandboxed);
    agent.model.play({ call: agent.shell('touch asked') });
    await terminal.prompt('First request');
    await shown.reaches('waiting:approval');
    await terminal.kill();
    await shown.reaches('none');
  });

  it('waits for an approval that an editor asks for, and until it is given', async () => {
    const { agent, shown } = await connectedClaude();
    const tests = new HeldTests(agent.sandbox);
    agent.model.play({ call: agent.shell(tests.command) }, { say: ANSWER });
    const streams = [
      '--input-format',
      'stream-json',
      '--output-format',
      'stream-json',
      '--verbose',
    ];
    const asking = ['--permission-mode', 'default', '--permission-prompt-tool', 'stdio'];
    const env = { CLAUDE_CODE_ENTRYPOINT: 'sdk-ts' };
    const { process: claude, output } = agent.sandbox.spawn(
      program('claude').path,
      [...streams, ...asking],
      { env },
    );
    const send = (message: object) => claude.stdin.write(`${JSON.stringify(message)}\n`);
    send({ type: 'user', message: { role: 'user', content: 'Run the tests' } });
    await shown.reaches('waiting:approval');

    await expect.poll(() => output.stdout).toContain('can_use_tool');
    const request = JSON.parse(
      output.stdout.split('\n').find((line) => line.includes('can_use_tool')),
    );
    const response = { behavior: 'allow', updatedInput: request.request.input };
    send({
      type: 'control_response',
      response: { subtype: 'success', request_id: request.request_id, response },
    });
    await shown.reaches('busy:testing');
    tests.finish();
    await shown.reaches('done');
  });

  it('fails on an API error, starts afresh on /clear, and leaves after kill -9', async () => {
    const { agent, host, shown, terminal } = await claudeAtItsPrompt();
    agent.model.play({ fail: 400 });
    await terminal.prompt('First request');
    await shown.reaches('failed');
    expect(shown.reactions.at(-1)).toBe('error');
    const [failed] = await host.sessions();

    await terminal.command('/clear', () => shown.isAt('idle'));
    expect((await host.sessions())[0]?.id).not.toBe(failed?.id);
    await expect.poll(() => followersIn(agent.sandbox)).toHaveLength(1);

    agent.model.play({ gate: new Gate(), say: ANSWER });
    await terminal.prompt('Second request');
    await shown.reaches('busy:thinking');
    process.kill(await terminal.pid(), 'SIGKILL');
    await shown.reaches('none');
    expect(statesLogged(agent.sandbox)).not.toContain('done');
  });
});
