import { builtInIntegrations } from '@open-pets/registry';
import { type Launch, type Suite, nodeStartups, openpets, wallMs } from '../harness.ts';

/** These can be set up only through their own command. */
const BY_COMMAND = ['openclaw', 'dsh'];
const FILE_BASED = builtInIntegrations.map(({ id }) => id).filter((id) => !BY_COMMAND.includes(id));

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
