import { type Request, findIntegration, prepare } from '@open-pets/integration-sdk/manage';
import { Option } from 'commander';
import { withExamples } from '../define-command.ts';
import { Changes, jobOf } from '../setup/changes.ts';
import {
  type WriteOptions,
  addAgentFlags,
  agentOption,
  modeOption,
  programOption,
  withScopeOptions,
  withWriteOptions,
} from '../setup/options.ts';
import { defineSetupCommand, installation, perform } from '../setup/session.ts';

interface Options extends WriteOptions, Omit<Request, 'flags'> {
  agent: string;
  localDev?: boolean;
}

export default defineSetupCommand('configure', (command, roster) => {
  withScopeOptions(command.addOption(agentOption(roster).makeOptionMandatory()))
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
  ).action(async (options: Options) => {
    const integration = await perform(findIntegration(roster, options.agent));
    const mode = options.localDev ? 'local' : options.mode;
    const request = { ...options, mode, flags: agentFlags() };

    const changes = new Changes('connect', options);
    await changes.recover();
    const prepared = await perform(prepare(installation, integration, 'connect', request));
    if (options.cwd && prepared.context.scope === 'user') {
      changes.note('--cwd has no effect here: this setup is at user scope.');
    }
    await changes.carryOut([jobOf(prepared)]);
  });
});
