import { type Examined, examine, prepare } from '@open-pets/integration-sdk/manage';
import * as Effect from 'effect/Effect';
import { withExamples } from '../define-command.ts';
import { allowLinks } from '../link/launcher.ts';
import { Changes, type Job, jobFrom } from '../setup/changes.ts';
import { askHost } from '../setup/diagnosis.ts';
import { type WriteOptions, withWriteOptions } from '../setup/options.ts';
import { canAsk, choose } from '../setup/prompts.ts';
import { defineSetupCommand, installation, perform } from '../setup/session.ts';
import { HOW_TO_START, offerToStart } from '../start/offer.ts';

function label({ integration, agentVersion }: Examined): string {
  return [integration.name, agentVersion].filter(Boolean).join(' ');
}

/** Leads with the agents that are here, and only counts the others. */
function whatWasFound(found: Examined[], absent: number): string {
  const here = found.length > 0 ? `Found: ${found.map(label).join(', ')}.` : 'No agent was found.';
  if (absent === 0) return here;
  const others = `Not found: ${absent} other${absent === 1 ? '' : 's'}, which "openpets doctor" lists.`;
  return `${here}\n${others} To connect one all the same, run: openpets configure --agent ID --global`;
}

/** A setup that is broken is offered too, so that its fault is reported as a failure. */
function isOffered({ action, status }: Examined): boolean {
  return action === 'connect' || action === 'update' || status === 'invalid' || status === 'error';
}

function whyLeftAlone(agent: Examined): string {
  if (agent.status === 'installed') return `${label(agent)} is connected already.`;
  const remedy = agent.findings.find(({ message }) => message === agent.reason)?.remedy;
  return [`${label(agent)} is left as it is.`, agent.reason, remedy].filter(Boolean).join(' ');
}

async function chosenOf(offered: Examined[], options: WriteOptions): Promise<Examined[]> {
  if (offered.length === 0 || options.dryRun || !canAsk(options)) return offered;
  const ids = await choose(
    'Which agents should the pet follow?',
    offered.map((agent) => ({
      value: agent.integration.id,
      label: label(agent),
      hint: agent.reason,
    })),
  );
  return offered.filter(({ integration }) => ids.includes(integration.id));
}

/** An update keeps the pet and the mode that the agent has. */
function jobFor({ integration, pet, mode }: Examined): Effect.Effect<Job> {
  const request = { global: true, pet, mode };
  return Effect.map(
    Effect.result(prepare(installation, integration, 'connect', request)),
    (prepared) => jobFrom({ integration, request, prepared }),
  );
}

export default defineSetupCommand('setup', (command, { integrations }) =>
  withExamples(withWriteOptions(command), 'openpets setup', 'openpets setup --yes').action(
    async (options: WriteOptions) => {
      const changes = new Changes('connect', options);
      await changes.recover();
      const examining = integrations.map((integration) => examine(installation, integration));
      const agents = await perform(Effect.all(examining, { concurrency: 'unbounded' }));

      const isHere = ({ agentFound, status }: Examined): boolean =>
        agentFound || status !== 'missing';
      const found = agents.filter(isHere);
      changes.note(whatWasFound(found, agents.length - found.length));
      for (const agent of found) if (!isOffered(agent)) changes.note(whyLeftAlone(agent));

      const chosen = await chosenOf(found.filter(isOffered), options);
      const jobs = await perform(Effect.forEach(chosen, jobFor));
      const isConnecting = !options.dryRun && jobs.length > 0;
      const isRunning = isConnecting && (await askHost()).running;
      const offers = isConnecting && canAsk(options);
      await changes.carryOut(jobs, {
        everyAgent: true,
        machineChanges: [allowLinks],
        closing: isConnecting && !isRunning && !offers ? HOW_TO_START : undefined,
      });
      if (offers) await offerToStart(isRunning);
    },
  ),
);
