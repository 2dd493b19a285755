import { join } from 'node:path';
import { type Child, waitFor } from '@open-pets/testing';
import type { ToolCall } from '../models/script.ts';
import type { Subject } from '../moments.ts';
import { type AgentId, PROFILES } from '../profiles/index.ts';
import type { Approvals } from '@open-pets/testing/agent-profile';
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
  /** `worked` tells that no further key is needed. */
  interrupt(worked: () => boolean): Promise<void>;
  kill(): Promise<void>;
  /** Absent for an agent that runs here only headless, with a process for each turn. */
  terminal?: Terminal;
}

export const agentOf = (subject: Subject): AgentId =>
  subject === 'codex-daemon' ? 'codex' : subject;

/** Starts Codex and trusts the new hooks in its review dialog, as their user would. */
export async function trustHooks(agent: Agent, args?: readonly string[]): Promise<Terminal> {
  const terminal = await agent.interactive(/Hooks need review/, args);
  await terminal.answer('› 1. Review hooks', 'Down');
  await terminal.shows(/› 2\. Trust all/);
  await terminal.pressUntil('Enter', (screen) => screen.includes('for shortcuts'));
  return terminal;
}

function inTerminal(terminal: Terminal, approvals: Approvals, guarded: User['guarded']): User {
  const { dialog, interrupt = ['Escape'] } = approvals;
  return {
    terminal,
    guarded,
    prompt: (line) => terminal.prompt(line),
    isAsked: () => terminal.shows(dialog),
    approve: () => terminal.answer(dialog, 'Enter'),
    refuse: () => terminal.answer(dialog, 'Escape'),
    interrupt: (worked) => terminal.pressUntil(interrupt, worked),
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
    kill: async () => void turn?.process.kill('SIGKILL'),
  };
}

/** Connects the agent at user scope, makes it ask before shell commands, and starts it. */
export async function connectAndStart(agent: Agent, subject: Subject): Promise<User> {
  const { approvals, shell } = PROFILES[agent.id];
  if (!approvals) throw new Error(`The profile of ${agent.id} does not say how it asks.`);
  approvals.prepare?.(agent.sandbox);
  const flags = agent.id === 'dsh' ? ['--profile', 'headless'] : ['--global'];
  const { code, stderr } = await agent.sandbox.openpets(['configure', agent.id, '--yes', ...flags]);
  if (code !== 0) throw new Error(`Connecting ${agent.id} failed: ${stderr}`);

  const guarded = approvals.shell ?? shell;
  if (!PROFILES[agent.id].interactive) return throughFiles(agent, approvals, guarded);
  const args = subject === 'codex-daemon' ? ['--sandbox', 'workspace-write'] : undefined;
  const terminal = await (agent.id === 'codex' ? trustHooks(agent, args) : agent.interactive());
  return inTerminal(terminal, approvals, guarded);
}
