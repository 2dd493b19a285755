import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runCommand } from '@open-pets/config';
import { type Finding, VERSION } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as Schedule from 'effect/Schedule';
import { configureCommand } from '../compose/remedy.ts';
import type { Setup } from '../errors.ts';
import type { PartContext } from '../part.ts';
import { heardByHost } from '../system/host.ts';
import { findProgram } from '../system/programs.ts';
import { shellInvocation } from '../system/quoting.ts';
import type { HookShell } from './hook-line.ts';

const PROBE_TIMEOUT_MS = 30_000;

const MCP_REQUESTS = [
  {
    id: 1,
    method: 'initialize',
    params: {
      protocolVersion: '2025-03-26',
      capabilities: {},
      clientInfo: { name: 'openpets-doctor', version: VERSION },
    },
  },
  { method: 'notifications/initialized' },
  { id: 2, method: 'tools/call', params: { name: 'openpets_status', arguments: {} } },
];

type Outcome = 'reached' | 'unheard' | 'broken';

const report = Effect.fnUntraced(function* (context: PartContext, label: string, outcome: Outcome) {
  const found = (level: Finding['level'], what: string, remedy?: string): Finding[] => [
    { level, message: `${label}: ${what}`, remedy },
  ];
  if (outcome === 'reached') return found('ok', 'Ran, and reached the host.');
  if (outcome === 'unheard' && !(yield* heardByHost(context.machine))) {
    return found('info', 'Ran, but there is no host to reach.', 'Run: openpets start');
  }
  const what = outcome === 'broken' ? 'Did not run properly.' : 'Ran, but did not reach the host.';
  return found('error', what, `Run: ${configureCommand(context)}`);
});

function invocationOf(context: PartContext, line: string, shell: HookShell): [string, ...string[]] {
  if (shell === 'login') return [context.machine.env.SHELL || 'sh', '-c', line];
  if (shell === 'posix' || shell === 'cmd') return shellInvocation(line, shell);
  const git = shell === 'bash-or-powershell' && findProgram(context, 'git');
  const gitBash = git && join(git, '../../bin/bash.exe');
  return gitBash && existsSync(gitBash)
    ? [gitBash, '-c', line]
    : shellInvocation(line, 'powershell');
}

/** Runs a hook's command line as the agent would. It sends a probe, which the pet never shows. */
export const probeHook: (
  context: PartContext,
  line: string,
  shell: HookShell,
  wrap?: (line: string, input: string, shell: HookShell) => string,
) => Setup<Finding[]> = Effect.fnUntraced(function* (context, line, shell, wrap) {
  const { machine } = context;
  const probe = randomUUID();
  const [program, ...args] = invocationOf(context, wrap?.(line, '{}', shell) ?? line, shell);
  const command = { program, args, env: { OPENPETS_PROBE: probe }, timeoutMs: PROBE_TIMEOUT_MS };
  const ran = yield* Effect.option(runCommand(machine, command, { text: '{}' }));
  if (ran._tag === 'None' || ran.value.code !== 0) return yield* report(context, 'Hooks', 'broken');

  // A hook does not wait for the host's answer, so it may exit a moment before it is heard.
  const heard = yield* Effect.repeat(heardByHost(machine), {
    while: (answer) => answer !== undefined && !answer.probes.includes(probe),
    schedule: Schedule.spaced(50),
    times: 10,
  });
  return yield* report(context, 'Hooks', heard?.probes.includes(probe) ? 'reached' : 'unheard');
});

/** Starts an MCP server and asks for its status, which takes no row and shows nothing. */
export const probeMcp: (context: PartContext, words: readonly string[]) => Setup<Finding[]> =
  Effect.fnUntraced(function* (context, [program = '', ...args]) {
    const text = MCP_REQUESTS.map(
      (request) => `${JSON.stringify({ jsonrpc: '2.0', ...request })}\n`,
    );
    const hasAnswered = (stdout: string): boolean => /"id":2\b/.test(stdout);
    const env = { OPENPETS_PROBE: randomUUID() };
    const command = { program, args, env, cwd: context.machine.home, timeoutMs: PROBE_TIMEOUT_MS };
    const stdout = yield* runCommand(context.machine, command, {
      text: text.join(''),
      until: hasAnswered,
    }).pipe(
      Effect.map((result) => result.stdout),
      Effect.orElseSucceed(() => ''),
    );
    const reached = stdout.includes('"appRunning":true') ? 'reached' : 'unheard';
    return yield* report(context, 'MCP server', hasAnswered(stdout) ? reached : 'broken');
  });
