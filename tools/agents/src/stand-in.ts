// A process that plays an agent: it runs the installed hook lines, and writes the files that a follower reads.
import { randomUUID } from 'node:crypto';
import { appendFileSync, readFileSync, readdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Child, Sandbox } from '@open-pets/testing';
import type { Moment, SessionScript } from '@open-pets/testing/session-script';
import { installHooks, sampleOf } from './installed-hooks.ts';
import { declaredIn } from './declarations.ts';

const SCRIPTS = await declaredIn<{ script: SessionScript }>('session.ts');

/** The id of an agent that has a `test/session.ts`. */
export type FollowedAgent = string;
export const FOLLOWED_AGENTS: readonly FollowedAgent[] = SCRIPTS.map(({ id }) => id);

/** Runs each line of its input as a hook, and prints the outcome. */
const RUNNER = `
const { spawnSync } = require('node:child_process');
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { shell, command, input } = JSON.parse(line);
  const env = { ...process.env, CLAUDE_PID: process.pid, NODE_OPTIONS: process.env.HOOK_NODE_OPTIONS };
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(shell, ['-c', command], { input, env, encoding: 'utf8' });
  console.log(JSON.stringify({ code: status, stdout, stderr, ms: performance.now() - start }));
});`;

const COUNTER = `require('node:fs').appendFileSync(__dirname + '/node-starts', '.');`;

export interface HookRun {
  code: number;
  stdout: string;
  stderr: string;
  ms: number;
}

export class StandIn {
  readonly session = randomUUID();
  readonly lockFile = `.codex/thread-writer-locks/${this.session}.lock`;
  readonly file: string;
  readonly child: Child;
  readonly #script: SessionScript;
  readonly #outcomes: AsyncIterator<string>;

  /** `commands` are the hook lines by event, and `shell` is what runs them. */
  constructor(
    readonly sandbox: Sandbox,
    readonly id: FollowedAgent,
    public commands: Record<string, string>,
    private readonly shell = sampleOf(id).shell,
    agentArguments: readonly string[] = [],
  ) {
    const declared = SCRIPTS.find((each) => each.id === id);
    if (!declared) throw new Error(`No test/session.ts says how to play ${id}.`);
    this.#script = declared.script;
    this.file = sandbox.write(this.#script.file(this.session), '');
    const counter = sandbox.write(`${sandbox.root}/count.cjs`, COUNTER);
    // A shell level keeps bash from reading start-up files, as it does when its input is a socket.
    const env = { SHLVL: '1', HOOK_NODE_OPTIONS: `--require ${counter}` };
    this.child = sandbox.spawn(process.execPath, ['-e', RUNNER, '--', ...agentArguments], { env });
    this.#outcomes = createInterface(this.child.process.stdout)[Symbol.asyncIterator]();
  }

  static async connect(sandbox: Sandbox, id: FollowedAgent): Promise<StandIn> {
    return new StandIn(sandbox, id, await installHooks(sandbox, id));
  }

  /** How many times Node has been started by the hooks in this sandbox. */
  get nodeStarts(): number {
    return this.sandbox.read(`${this.sandbox.root}/node-starts`)?.length ?? 0;
  }

  /** The pid of each follower that has claimed a session of this process. */
  followers(): number[] {
    const folder = this.sandbox.path('.openpets/followers');
    return readdirSync(folder)
      .filter((name) => name.startsWith(`${this.child.process.pid}-`) && name.endsWith('.claim'))
      .map((name) => parseInt(readFileSync(`${folder}/${name}`, 'utf8')));
  }

  async play(moments: readonly Moment[], text = 'Some text'): Promise<void> {
    for (const moment of moments) await this.#script.moments[moment](this, text);
  }

  /** Throws unless the hook is silent and exits 0. */
  async hook(event: string, fields: object = {}): Promise<HookRun> {
    const { session, file } = this;
    const usual = { hook_event_name: event, session_id: session, transcript_path: file };
    const origin = this.#script.origin?.(this) ?? usual;
    const input = JSON.stringify({ ...origin, cwd: this.sandbox.project, ...fields });
    const request = { shell: this.shell, command: this.commands[event], input };
    this.child.process.stdin.write(`${JSON.stringify(request)}\n`);
    const run = JSON.parse((await this.#outcomes.next()).value) as HookRun;
    if (run.code !== 0 || run.stdout || run.stderr)
      throw new Error(`${event}: ${JSON.stringify(run)}`);
    return run;
  }

  append(...records: object[]): void {
    const timestamp = new Date().toISOString();
    appendFileSync(
      this.file,
      records.map((each) => `${JSON.stringify({ timestamp, ...each })}\n`).join(''),
    );
  }

  /** Claude Code's status file. */
  setStatus(status: string, sessionId: string = this.session): void {
    const content = { sessionId, status, statusUpdatedAt: performance.now() };
    this.sandbox.write(`.claude/sessions/${this.child.process.pid}.json`, JSON.stringify(content));
  }
}
