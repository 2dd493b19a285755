import {
  type Request,
  type Roster,
  examine,
  findIntegration,
  prepare,
  prepareRemovals,
} from '@open-pets/integration-sdk/manage';
import { Option } from 'commander';
import { UsageError, withExamples } from '../define-command.ts';
import { endLinks } from '../link/launcher.ts';
import { Changes, jobFrom, jobOf } from '../setup/changes.ts';
import {
  type WriteOptions,
  addAgentFlags,
  agentOf,
  programOption,
  withAgent,
  withScopeOptions,
  withWriteOptions,
} from '../setup/options.ts';
import { defineSetupCommand, installation, perform } from '../setup/session.ts';
import { endStartAtLogin } from '../start/login.ts';

interface Options extends WriteOptions, Pick<Request, 'global' | 'cwd' | 'program'> {
  agent?: string;
  all?: boolean;
}

async function removeAll(changes: Changes, roster: Roster, request: Request): Promise<void> {
  const { removals, notices } = await perform(
    prepareRemovals(installation, roster.integrations, request),
  );
  for (const notice of notices) changes.note(notice);
  const login = endStartAtLogin(installation.machine);
  const machineChanges = login ? [login, endLinks] : [endLinks];
  await changes.carryOut(removals.map(jobFrom), { everyAgent: true, machineChanges });
}

async function removeOne(
  changes: Changes,
  roster: Roster,
  id: string,
  request: Request,
): Promise<void> {
  const integration = await perform(findIntegration(roster, id));
  const prepared = await perform(prepare(installation, integration, 'remove', request));
  let closing: string | undefined;
  if (prepared.steps.length === 0 && prepared.context.scope === 'project') {
    const { action } = await perform(examine(installation, integration));
    if (action === 'remove' || action === 'update') {
      closing = `${integration.name} is connected at user scope. To remove that, add --global.`;
    }
  }
  await changes.carryOut([jobOf(prepared)], { closing });
}

export default defineSetupCommand('remove', (command, roster) => {
  const all = new Option('--all', 'every agent: in every profile and project on record');
  withAgent(command, roster).addOption(all.conflicts('program'));
  withWriteOptions(withScopeOptions(command).addOption(programOption()));
  const agentFlags = addAgentFlags(command, roster, ({ selects }) => !!selects);

  withExamples(command, 'openpets remove --agent claude --global', 'openpets remove --all').action(
    async (id: string | undefined, options: Options) => {
      const agent = agentOf(id, options);
      const request = { ...options, flags: agentFlags() };
      const [flag] = Object.keys(request.flags);
      if (!agent === !options.all) throw new UsageError('Give either --agent ID or --all.');
      if (options.all && flag) throw new UsageError(`--${flag} goes with --agent, not with --all.`);

      const changes = new Changes('remove', options);
      await changes.recover();
      await (agent
        ? removeOne(changes, roster, agent, request)
        : removeAll(changes, roster, request));
    },
  );
});
