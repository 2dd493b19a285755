// The hooks of Codex, Gemini CLI and Copilot CLI, as `configure` writes them.
import { HOOK_AGENTS, installHooks } from '@open-pets/agents/installed-hooks';
import { type Suite, nodeStartups } from '../harness.ts';

const input = { command: 'npm test' };
const origin = { session_id: 'bench', cwd: '/home/dev/project', tool_input: input };

/** Each agent's event for a test run that is about to start. */
const TOOL_STARTS = {
  codex: ['PreToolUse', { ...origin, hook_event_name: 'PreToolUse', tool_name: 'Bash' }],
  gemini: [
    'BeforeTool',
    { ...origin, hook_event_name: 'BeforeTool', tool_name: 'run_shell_command' },
  ],
  copilot: [
    'preToolUse',
    { sessionId: 'bench', cwd: origin.cwd, toolName: 'bash', toolArgs: input },
  ],
} as const;

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  const host = await sandbox.startHost();

  for (const agent of HOOK_AGENTS) {
    const [event, payload] = TOOL_STARTS[agent];
    const command = (await installHooks(sandbox, agent))[event] ?? '';
    // All three agents start Bash for a hook.
    const launch = { argv: ['bash', '-c', command], input: JSON.stringify(payload) } as const;
    const figure = await nodeStartups(sandbox, launch, 101);

    // A hook exits 0 whatever happens, so only the host can tell that it did its work.
    const row = (await host.sessions()).find((session) => session.agent === agent);
    if (row?.activity !== 'testing')
      throw new Error(`The hook of ${agent} did not reach the host.`);
    bench.report({ name: `Hook of ${agent} as installed`, ...figure, budget: 1.4 });
  }
};

export default suite;
