import { mkdtempSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Child, Finished, Sandbox } from '@open-pets/testing';
import { onTestFinished } from 'vitest';
import { MockModel } from '../models/mock-model.ts';
import type { ToolCall } from '../models/script.ts';
import { type AgentId, profileOf } from '../profiles.ts';
import { program } from './inventory.ts';
import { useAgentSandbox } from './processes.ts';
import { Terminal } from './terminal.ts';

/** A real agent in a throw-away home, wired to a mock model. */
export class Agent {
  constructor(
    readonly id: AgentId,
    readonly sandbox: Sandbox,
    readonly model: MockModel,
  ) {}

  /** A call to this agent's shell tool, for a script. */
  shell(command: string): ToolCall {
    return profileOf(this.id).shell(command);
  }

  /** Runs the agent's command with any arguments. */
  run(args: readonly string[]): Promise<Finished> {
    return this.sandbox.run(program(this.id).path, args);
  }

  /** Starts one turn with no terminal, in a process group of its own. */
  headless(prompt: string, moreArgs: readonly string[] = []): Child {
    const args = [...profileOf(this.id).headless(prompt), ...moreArgs];
    const child = this.sandbox.spawn('setsid', [program(this.id).path, ...args]);
    child.process.stdin.end();
    return child;
  }

  /** Ends a headless turn, launcher and all, with no chance to say goodbye. */
  kill({ process: { pid } }: Child): void {
    if (pid) process.kill(-pid, 'SIGKILL');
  }

  /** Starts the agent in tmux, and waits until it takes a prompt or shows `ready`. `wrapper` runs it. */
  async interactive(
    ready?: RegExp,
    args?: readonly string[],
    wrapper: readonly string[] = [],
  ): Promise<Terminal> {
    const { interactive } = profileOf(this.id);
    if (!interactive) throw new Error(`The profile of ${this.id} has no terminal interface.`);
    const terminal = new Terminal(this.sandbox, this.model, interactive.working);
    await terminal.start([...wrapper, program(this.id).path, ...(args ?? interactive.args)]);
    await terminal.shows(ready ?? interactive.ready);
    return terminal;
  }
}

/** Sets an agent up in a sandbox, whose `openpets` then finds it on PATH. The caller closes its model. */
export async function prepareAgent(id: AgentId, sandbox: Sandbox): Promise<Agent> {
  const { folders, cache } = program(id);
  const model = new MockModel(profileOf(id).aside);
  Object.assign(sandbox.env, await profileOf(id).prepare(sandbox, await model.listen()), {
    PATH: [...folders, sandbox.env.PATH].join(delimiter),
    TMPDIR: mkdtempSync(join(sandbox.root, 'tmp-')),
    XDG_CACHE_HOME: cache,
  });
  return new Agent(id, sandbox, model);
}

/** Sets an agent up for the running test. */
export async function useAgent(id: AgentId, homeName?: string): Promise<Agent> {
  const agent = await prepareAgent(id, useAgentSandbox(homeName));
  onTestFinished(() => agent.model.close());
  return agent;
}
