// What every real agent is put through.
import { rmSync } from 'node:fs';
import {
  type Agent,
  Gate,
  HeldTests,
  type Recorder,
  type Terminal,
  type ToolCall,
  WAIT_LIMIT_MS,
  followersIn,
  record,
  statesLogged,
} from '@open-pets/agents';
import type { Finding } from '@open-pets/protocol';
import { DATA_FOLDER } from '@open-pets/protocol/paths';
import { type Finished, waitFor } from '@open-pets/testing';
import { expect } from 'vitest';

export const ANSWER = 'The work is finished.';

/** A home folder's name with all that a command line has to quote. */
export const AWKWARD_HOME = `Zoë's "home" $HOME`;

/** Our name, other than in the folders that the tests themselves make. */
export const OUR_NAME = /open-?pets(?!-(test|agents)-)/i;

/** Runs an `openpets` command that has to succeed, and returns what it printed. */
export async function openpets(agent: Agent, ...args: string[]): Promise<string> {
  const { code, stdout, stderr } = await agent.sandbox.openpets(args);
  expect(code, `openpets ${args.join(' ')}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

/** Waits until the agent has asked for the reply behind the gate. */
export async function arrivesAt(gate: Gate): Promise<void> {
  await waitFor('the agent to call the model', () => gate.reached, WAIT_LIMIT_MS);
}

/** The turn went as it does without OpenPets: the tool ran, the model saw it, the answer came. */
function expectUndisturbed(agent: Agent, tests: HeldTests, result: Finished, when: string): void {
  expect(result.code, `${when}: ${result.stderr}`).toBe(0);
  expect(result.stdout, when).toContain(ANSWER);
  expect(agent.model.requests.at(-1), when).toContain(tests.output);
  expect(result.stdout + result.stderr, when).not.toMatch(OUR_NAME);
}

/** Runs a headless turn, and checks that the agent's result is its usual. */
export async function plainTurn(agent: Agent, when: string, gate?: Gate): Promise<void> {
  const tests = new HeldTests(agent.sandbox);
  tests.finish();
  agent.model.play({ gate, call: agent.shell(tests.command) }, { say: ANSWER });
  expectUndisturbed(agent, tests, await agent.headless('Run the tests').finished, when);
}

/** Runs a headless turn, holding it until the pet thinks. It needs no session row. */
export async function heardTurn(agent: Agent, shown: Recorder): Promise<void> {
  const gate = new Gate();
  const openOnceHeard = async (): Promise<void> => {
    await arrivesAt(gate);
    await expect.poll(() => shown.reactions).toContain('thinking');
    gate.open();
  };
  await Promise.all([plainTurn(agent, 'with the host running', gate), openOnceHeard()]);
}

/** Runs a headless turn that calls our `say` tool, holding it until the pet shows the line. */
export async function spokenTurn(
  agent: Agent,
  shown: Recorder,
  tool: Omit<ToolCall, 'input'>,
  moreArgs: string[] = [],
): Promise<void> {
  const gate = new Gate();
  agent.model.play({ call: { ...tool, input: { message: 'Hello' } } }, { gate, say: ANSWER });
  const turn = agent.headless('Greet the pet', moreArgs);
  await arrivesAt(gate);
  await expect.poll(() => shown.bubbles).toContain('Hello');
  gate.open();
  expect(await turn.finished).toMatchObject({ code: 0 });
}

/** Claude Code takes prompts before its servers have started, and then lacks their tools. */
export async function claudeWithOurServer(agent: Agent): Promise<Terminal> {
  const terminal = await agent.interactive();
  const list = 'enter to view';
  await terminal.command('/mcp', (screen) => screen.includes(list));
  await terminal.shows(/openpets.* 3 tools/);
  await terminal.answer(list, 'Escape');
  return terminal;
}

/** Runs a headless turn, holding it until the host shows thinking, testing and thinking again. */
export async function watchedTurn(agent: Agent, shown: Recorder): Promise<void> {
  const tests = new HeldTests(agent.sandbox);
  const [beforeTool, afterTool] = [new Gate(), new Gate()];
  agent.model.play(
    { gate: beforeTool, call: agent.shell(tests.command) },
    { gate: afterTool, say: ANSWER },
  );
  const turn = agent.headless('Run the tests');

  await arrivesAt(beforeTool);
  await shown.reaches('busy:thinking');
  beforeTool.open();
  await shown.reaches('busy:testing');
  tests.finish();
  await arrivesAt(afterTool);
  await shown.reaches('busy:thinking');
  afterTool.open();

  expectUndisturbed(agent, tests, await turn.finished, 'the turn');
}

/** Runs a short headless turn that fails. Its row outlives it until it is seen, and raises no alert. */
export async function failedTurn(agent: Agent, shown: Recorder): Promise<Finished> {
  agent.model.play({ fail: 400 });
  const result = await agent.headless('Fail').finished;
  await shown.reaches('failed');
  await expect.poll(() => shown.reactions).toContain('error');
  expect(shown.alerts).not.toContain('failed');
  await shown.markSeen();
  await shown.reaches('none');
  return result;
}

/** Kills an agent whose turn has failed. Its row outlives it until it is seen. */
export async function killAfterFailure(
  agent: Agent,
  terminal: Terminal,
  shown: Recorder,
): Promise<void> {
  await terminal.kill();
  await expect.poll(() => followersIn(agent.sandbox)).toEqual([]);
  await shown.reaches('failed');
  await shown.markSeen();
  await shown.reaches('none');
}

/** Takes a connected agent through turns with the host frozen, stopped, and our data deleted. */
export async function turnsThroughFaults(agent: Agent): Promise<void> {
  const host = await agent.sandbox.startHost();
  // Faults prove nothing unless the agent really runs our code.
  await heardTurn(agent, await record(host));

  host.child.process.kill('SIGSTOP');
  await plainTurn(agent, 'with the host frozen');

  await host.stop('SIGKILL');
  await plainTurn(agent, 'with the host killed');

  await (await agent.sandbox.startHost()).stop();
  await plainTurn(agent, 'with the host stopped');

  rmSync(agent.sandbox.path(DATA_FOLDER), { recursive: true });
  await plainTurn(agent, 'with our data folder deleted');
}

/** Connects the agent at user scope, and starts a host to watch. */
export async function connect(agent: Agent, ...flags: string[]): Promise<Recorder> {
  await openpets(agent, 'configure', '--agent', agent.id, '--yes', ...flags);
  return record(await agent.sandbox.startHost());
}

/** Removes the setup, and checks that the host hears nothing of a further turn. */
export async function removeAndTurn(agent: Agent, ...flags: string[]): Promise<void> {
  await openpets(agent, 'remove', '--agent', agent.id, '--yes', ...flags);
  const before = statesLogged(agent.sandbox);
  await plainTurn(agent, 'after removal');
  expect(statesLogged(agent.sandbox)).toEqual(before);
}

/** The agent's row in `doctor --json`. */
export async function doctor(
  agent: Agent,
  ...flags: string[]
): Promise<{ status: string; findings: Finding[] }> {
  const { integrations } = JSON.parse(await openpets(agent, 'doctor', '--json', ...flags)) as {
    integrations: { id: string; status: string; findings: Finding[] }[];
  };
  return integrations.find(({ id }) => id === agent.id) ?? { status: 'not listed', findings: [] };
}
