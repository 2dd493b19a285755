import { type RunningHost, type Sandbox, waitFor } from '@open-pets/testing';
import { expect, onTestFinished } from 'vitest';

/** A stand-in for an agent, for a terminal to run. It sends no terminal ids, only its pid. */
export class Occupant {
  /** The program to run. The agent is its child, as it would be of a shell. */
  readonly script: string;

  constructor(
    private readonly sandbox: Sandbox,
    readonly name: string,
  ) {
    const agent = `sh -c 'echo $$ >"$HOME/${name}.pid"; exec cat >"$HOME/${name}.keys"'`;
    this.script = sandbox.write(`${name}.sh`, `#!/bin/sh\n${agent}\nexec cat\n`, 0o755);
  }

  async pid(): Promise<number> {
    return Number(await waitFor(this.name, () => this.sandbox.read(`${this.name}.pid`)));
  }

  /** The lines that have been typed to it. */
  keys(): string | undefined {
    return this.sandbox.read(`${this.name}.keys`);
  }

  /** A variable that its terminal gave it. */
  async variable(name: string): Promise<string | undefined> {
    const variables = this.sandbox.read(`/proc/${await this.pid()}/environ`)?.split('\0');
    return variables?.find((each) => each.startsWith(`${name}=`))?.slice(name.length + 1);
  }

  async report(host: RunningHost, kind: string, fields: object = {}): Promise<void> {
    const origin = { agent: 'claude', session: this.name, project: this.name };
    const event = { ...origin, pid: await this.pid(), kind, at: Date.now(), ...fields };
    await host.call('session.event', event);
  }

  async finishesTurn(host: RunningHost): Promise<void> {
    await this.report(host, 'prompt');
    await this.report(host, 'done');
  }

  async state(host: RunningHost): Promise<string | undefined> {
    return (await host.sessions()).find(({ project }) => project === this.name)?.state;
  }

  /** Reports it as busy, and jumps to it, which must wholly succeed. */
  async jumpTo(host: RunningHost): Promise<void> {
    await this.report(host, 'prompt');
    expect(await host.call('sessions.focus', { id: this.name })).toMatchObject({
      focused: true,
      message: `Jumped to Claude Code in ${this.name}.`,
    });
  }
}

export const occupants = (sandbox: Sandbox, ...names: string[]): Occupant[] =>
  names.map((name) => new Occupant(sandbox, name));

/** The pid of a process with no parent of ours, since a child would lead to the terminal of these tests. */
export async function outsideAnyTerminal(sandbox: Sandbox): Promise<number> {
  const { output } = sandbox.spawn('setsid', ['--fork', 'sh', '-c', 'echo $$; exec sleep 600']);
  const pid = Number(await waitFor('a process', () => output.stdout));
  onTestFinished(() => void process.kill(pid));
  return pid;
}
