import { inspectPet, petFolders } from '@open-pets/pets/files';
import { type Request, findIntegration, prepare } from '@open-pets/integration-sdk/manage';
import { Option } from 'commander';
import { withExamples } from '../define-command.ts';
import { allowLinks } from '../link/launcher.ts';
import { Changes, jobOf } from '../setup/changes.ts';
import {
  type WriteOptions,
  addAgentFlags,
  agentOf,
  modeOption,
  programOption,
  withAgent,
  withScopeOptions,
  withWriteOptions,
} from '../setup/options.ts';
import { defineSetupCommand, installation, perform } from '../setup/session.ts';

interface Options extends WriteOptions, Omit<Request, 'flags'> {
  agent?: string;
  localDev?: boolean;
}

/** An unknown pet gets a notice and not an error, because it may be installed later. */
function absentPetNotice(pet: string | undefined): string | undefined {
  if (!pet || inspectPet(petFolders(installation.machine, installation.product), pet)) return;
  return `No pet has the id "${pet}" yet, so the default pet stands in. "openpets pets" lists them.`;
}

export default defineSetupCommand('configure', (command, roster) => {
  withScopeOptions(withAgent(command, roster))
    .option('--pet <id>', "show this agent's sessions on a pet of their own")
    .addOption(modeOption())
    .addOption(new Option('--local-dev', 'the same as --mode local').conflicts('mode'))
    .option('--force', "replace someone else's entry under our name, or turn ours back on")
    .addOption(new Option('--replace').implies({ force: true }).hideHelp())
    .addOption(programOption())
    .option('--node <path>', "the Node that the agent runs our files with; remembered, '' forgets");
  const agentFlags = addAgentFlags(withWriteOptions(command), roster);

  withExamples(
    command,
    'openpets configure --agent claude --global',
    'openpets configure --agent cursor --with-rules --dry-run',
  ).action(async (id: string | undefined, options: Options) => {
    const agent = agentOf(id, options);
    if (!agent)
      return command.error('error: Give --agent ID, or run "openpets setup" to find them all.');
    const integration = await perform(findIntegration(roster, agent));
    const mode = options.localDev ? 'local' : options.mode;
    const request = { ...options, mode, flags: agentFlags() };

    const changes = new Changes('connect', options);
    await changes.recover();
    const prepared = await perform(prepare(installation, integration, 'connect', request));
    if (options.cwd && prepared.context.scope === 'user') {
      changes.note('--cwd has no effect here: this setup is at user scope.');
    }
    const closing = absentPetNotice(options.pet);
    await changes.carryOut([jobOf(prepared)], { closing, machineChanges: [allowLinks] });
  });
});
