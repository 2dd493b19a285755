import { join } from 'node:path';
import type { Sandbox } from '@open-pets/testing';
import { type Launch, type Suite, nodeStartups } from '../harness.ts';

interface Settings {
  hooks: { PreToolUse: [{ hooks: [{ command: string }] }] };
}

function payload(tool: string, input: object): string {
  const ids = { session_id: 'bench', prompt_id: 'turn', tool_use_id: 'call' };
  const event = { hook_event_name: 'PreToolUse', cwd: '/work/shop', ...ids };
  return JSON.stringify({ ...event, tool_name: tool, tool_input: input });
}

/** Installs the hook in the project as a package's command, for npx to find with no registry. */
function installForNpx(sandbox: Sandbox): void {
  const script = `#!/usr/bin/env node\n${sandbox.read('.openpets/runtime/claude-hook.cjs')}`;
  sandbox.write(join(sandbox.project, 'package.json'), '{}');
  sandbox.write(join(sandbox.project, 'node_modules/.bin/claude-hook'), script, 0o755);
}

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  const host = await sandbox.startHost();
  await sandbox.openpets(['configure', '--agent', 'claude', '--global', '--yes']);
  const settings = JSON.parse(sandbox.read('.claude/settings.json') ?? '') as Settings;
  const installed = settings.hooks.PreToolUse[0].hooks[0].command;

  const env = { CLAUDE_PID: String(process.pid), CLAUDE_PROJECT_DIR: sandbox.project };
  const small = payload('Bash', { command: 'npm test', description: 'x'.repeat(800) });
  const large = payload('Write', { content: 'const line = "of a file";\n'.repeat(1_080_000) });
  const shell = (command: string, input: string): Launch => ({
    argv: ['sh', '-c', command],
    input,
    env,
  });
  const expectActivity = async (activity: string): Promise<void> => {
    const [row] = await host.sessions();
    if (row?.activity !== activity) throw new Error(`The hook did not report ${activity}.`);
  };

  const asInstalled = await nodeStartups(sandbox, shell(installed, small), 201);
  await expectActivity('testing');
  bench.report({ name: 'Claude Code hook as installed, 1 KiB', ...asInstalled, budget: 1.4 });

  const withLarge = await nodeStartups(sandbox, shell(installed, large), 11);
  await expectActivity('editing');
  bench.report({ name: 'Claude Code hook as installed, 30 MiB', ...withLarge });

  installForNpx(sandbox);
  const throughNpx = await nodeStartups(sandbox, shell('npx --offline -y claude-hook', small), 11);
  await expectActivity('testing');
  bench.report({ name: 'The same script through npx, from a local install', ...throughNpx });

  await host.stop();
  const alone = await nodeStartups(sandbox, shell(installed, small));
  bench.report({ name: 'Claude Code hook, host stopped', ...alone, budget: 1.4 });
};

export default suite;
