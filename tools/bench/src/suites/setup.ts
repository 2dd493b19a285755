import { type Launch, type Suite, nodeStartups, openpets, wallMs } from '../harness.ts';

/** The agents whose setup is files alone, or that are set up without their command. */
const FILE_BASED = [
  ...['claude', 'codex', 'gemini', 'copilot', 'opencode', 'pi'],
  ...['qwen', 'kimi', 'grok', 'cline', 'kilo', 'omp', 'droid', 'codebuddy'],
  ...['cursor', 'zed', 'vscode', 'windsurf', 'claude-desktop'],
];

const ROUNDS = 15;

const configure = (id: string): Launch => openpets('configure', '--agent', id, '--global', '--yes');

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  await sandbox.startHost();
  for (const id of FILE_BASED) wallMs(sandbox, configure(id));

  const { integrations } = JSON.parse((await sandbox.openpets(['doctor', '--json'])).stdout) as {
    integrations: { status: string }[];
  };
  const connected = integrations.filter(({ status }) => status === 'installed').length;
  if (connected !== FILE_BASED.length) throw new Error(`Only ${connected} agents are connected.`);

  const doctor = await nodeStartups(sandbox, openpets('doctor'));
  bench.report({ name: `doctor, ${connected} agents connected`, budget: 8, ...doctor });

  const unbudgeted = {
    'setup, all up to date': openpets('setup', '--yes'),
    'remove --all --dry-run': openpets('remove', '--all', '--dry-run'),
  };
  for (const [name, launch] of Object.entries(unbudgeted)) {
    bench.report({ name, ...(await nodeStartups(sandbox, launch, ROUNDS)) });
  }

  const connectClaude = async (): Promise<number> => {
    wallMs(sandbox, openpets('remove', '--agent', 'claude', '--global', '--yes'));
    return wallMs(sandbox, configure('claude'));
  };
  const name = "configure, Claude Code's files";
  bench.report({ name, ...(await nodeStartups(sandbox, connectClaude, ROUNDS)) });
};

export default suite;
