// Every command hook, run as `configure` wrote it and through the shell that its agent uses.
import { join } from 'node:path';
import {
  HOOK_AGENTS,
  installHooks,
  sampleInput,
  sampleOf,
} from '@open-pets/agents/installed-hooks';
import { CLI, type RunningHost, type Sandbox } from '@open-pets/testing';
import { type Figure, type Launch, type Suite, nodeStartups } from '../harness.ts';

const BUDGET = 1.4;
const SMALL = 'x'.repeat(800);
const LARGE = 'const line = "of a file";\n'.repeat(1_080_000);

interface Trial {
  agent: string;
  command: string;
  bulk: string;
  rounds: number;
}

function launchOf(sandbox: Sandbox, { agent, command, bulk }: Trial, session: string): Launch {
  return {
    argv: [sampleOf(agent).shell, '-c', command],
    input: sampleInput(agent, session, bulk),
    env: { CLAUDE_PID: String(process.pid), CLAUDE_PROJECT_DIR: sandbox.project },
  };
}

/** A hook exits 0 whatever happens, so only the host can tell that it did its work. */
async function measure(
  sandbox: Sandbox,
  host: RunningHost,
  trial: Trial,
): Promise<Omit<Figure, 'name'>> {
  const session = crypto.randomUUID();
  const figure = await nodeStartups(sandbox, launchOf(sandbox, trial, session), trial.rounds);
  const row = (await host.sessions()).find(({ id }) => id.endsWith(session));
  if (row?.activity !== 'testing') throw new Error(`${trial.command} did not reach the host.`);
  return figure;
}

/** Installs the hook in the project as a package's command, for npx to find with no registry. */
function installForNpx(sandbox: Sandbox): string {
  const script = `#!/usr/bin/env node\n${sandbox.read('.openpets/runtime/claude-hook.cjs')}`;
  sandbox.write(join(sandbox.project, 'package.json'), '{}');
  sandbox.write(join(sandbox.project, 'node_modules/.bin/claude-hook'), script, 0o755);
  return 'npx --offline -y claude-hook';
}

const suite: Suite = async (bench) => {
  const { report } = bench;
  const sandbox = bench.sandbox();
  const host = await sandbox.startHost();
  const asInstalled = async (agent: string): Promise<Trial> => {
    const command = (await installHooks(sandbox, agent))[sampleOf(agent).event] ?? '';
    return { agent, command, bulk: SMALL, rounds: 101 };
  };

  for (const { id, name } of HOOK_AGENTS) {
    const trial = await asInstalled(id);
    const small = await measure(sandbox, host, trial);
    report({ name: `${name} hook, 1 KiB`, ...small, budget: BUDGET });
    const large = await measure(sandbox, host, { ...trial, bulk: LARGE, rounds: 7 });
    report({ name: `${name} hook, 30 MiB`, ...large });
  }

  const claude = await asInstalled('claude');
  const otherWays = {
    'openpets hook': `"${process.execPath}" "${CLI}" hook`,
    'npx, from a local install': installForNpx(sandbox),
  };
  for (const [way, command] of Object.entries(otherWays)) {
    const figure = await measure(sandbox, host, { ...claude, command, rounds: 11 });
    report({ name: `Claude Code hook through ${way}`, ...figure });
  }

  await host.stop();
  const alone = await nodeStartups(sandbox, launchOf(sandbox, claude, 'alone'), claude.rounds);
  report({ name: 'Claude Code hook, host stopped', ...alone, budget: BUDGET });
};

export default suite;
