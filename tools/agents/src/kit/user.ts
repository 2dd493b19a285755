import { join } from 'node:path';
import { type Child, waitFor } from '@open-pets/testing';
import type { Approvals } from '@open-pets/testing/agent-profile';
import type { ToolCall } from '../models/script.ts';
import { profileOf } from '../profiles.ts';
import type { Agent } from './agent.ts';
import { WAIT_LIMIT_MS } from './limits.ts';
import type { Terminal } from './terminal.ts';

/** What a person does with an agent, whatever its interface. */
export interface User {
  /** A shell command that the agent asks about. */
  guarded(command: string): ToolCall;
  prompt(line: string): Promise<void>;
  /** Resolves once the agent itself shows its request. */
  isAsked(): Promise<void>;
  approve(): Promise<void>;
  refuse(): Promise<void>;
  /** `worked` tells that no further key is needed. Without it, the screen does. */
  interrupt(worked?: () => boolean): Promise<void>;
  kill(): Promise<void>;
  /** Absent for an agent that runs here only headless, with a process for each turn. */
  terminal?: Terminal;
}

/** Starts a newly connected agent and answers its opening dialog, such as Codex's review of hooks. */
export async function firstStart(agent: Agent, args?: readonly string[]): Promise<Terminal> {
  const { opening } = profileOf(agent.id).interactive ?? {};
  const terminal = await agent.interactive(opening?.dialog, args);
  await opening?.pass(terminal);
  return terminal;
}

function inTerminal(terminal: Terminal, approvals: Approvals, guarded: User['guarded']): User {
  const { dialog, approve = 'Enter', refuse = 'Escape', interrupt = 'Escape' } = approvals;
  const isAtRest = (screen: string): boolean => !terminal.working.test(screen);
  return {
    terminal,
    guarded,
    prompt: (line) => terminal.prompt(line),
    isAsked: () => terminal.shows(dialog),
    approve: () => terminal.answer(dialog, approve),
    refuse: () => terminal.answer(dialog, refuse),
    interrupt: (worked) => terminal.pressUntil(interrupt, worked ?? isAtRest),
    kill: () => terminal.kill(),
  };
}

/** The profile's stand-in for an interface leaves a file when it is asked, and takes answers from another. */
function throughFiles(agent: Agent, { dialog }: Approvals, guarded: User['guarded']): User {
  const { sandbox } = agent;
  const say = async (word: string): Promise<void> =>
    void sandbox.write(join(sandbox.project, word), '');
  let turn: Child | undefined;
  return {
    guarded,
    async prompt(line) {
      await turn?.finished;
      const earlier = agent.model.requests.length;
      turn = agent.headless(line);
      await waitFor('the prompt', () => agent.model.requests.length > earlier, WAIT_LIMIT_MS);
    },
    async isAsked() {
      const isThere = (): boolean => sandbox.read(join(sandbox.project, dialog)) !== undefined;
      await waitFor('the request', isThere, WAIT_LIMIT_MS);
    },
    approve: () => say('allowed-once'),
    refuse: () => say('rejected'),
    interrupt: () => say('cancel'),
    kill: async () => turn && agent.kill(turn),
  };
}

export async function connectAtUserScope({ id, sandbox }: Agent): Promise<void> {
  const { configureFlags = ['--global'] } = profileOf(id);
  const { code, stderr } = await sandbox.openpets(['configure', id, '--yes', ...configureFlags]);
  if (code !== 0) throw new Error(`Connecting ${id} failed: ${stderr}`);
}

/** Connects the agent at user scope, makes it ask before shell commands, and starts it. */
export async function connectAndStart(agent: Agent, args?: readonly string[]): Promise<User> {
  const { approvals, interactive, shell } = profileOf(agent.id);
  if (!approvals) throw new Error(`The profile of ${agent.id} does not say how it asks.`);
  approvals.prepare?.(agent.sandbox);
  await connectAtUserScope(agent);

  const guarded = approvals.shell ?? shell;
  if (!interactive) return throughFiles(agent, approvals, guarded);
  return inTerminal(await firstStart(agent, args), approvals, guarded);
}
