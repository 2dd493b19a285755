import { newlyAskedBy, unapprovedOf } from '@open-pets/protocol';
import { call } from '../call.ts';
import { UsageError } from '../define-command.ts';
import { type Output, printJson, printResult } from '../output.ts';
import type { Consent } from '../setup/prompts.ts';
import { table } from '../table.ts';
import { findCompanion, startedRow } from './companions.ts';
import { listIntegrations, removeIntegration } from './integrations.ts';
import { outcome, termsOf } from './words.ts';

export async function list({ json }: Output): Promise<void> {
  const { result, hostRunning } = await call('plugins.list', {});
  const companions = result.plugins.map((row) => {
    const { id, name, version, enabled, bundled, permissions, hosts, problem } = row;
    const state = row.state === 'starting' && !hostRunning ? 'enabled' : row.state;
    return {
      id,
      name,
      kind: 'companion',
      version,
      state,
      enabled,
      bundled,
      permissions,
      hosts,
      problem,
    };
  });
  const integrations = (await listIntegrations()).map((added) => ({
    ...added,
    kind: 'integration',
    state: added.problem ? 'broken' : 'added',
  }));
  const all = [...companions, ...integrations];
  if (json) return printJson(all);

  const cells = all.map(({ id, name, kind, version, state }) => [
    id,
    name,
    kind,
    version ?? '',
    state,
  ]);
  console.log(await table([['ID', 'NAME', 'KIND', 'VERSION', 'STATE'], ...cells]));
  for (const { id, problem, state } of all) {
    if (problem) console.log(`\n${id}: ${problem}`);
    if (state === 'needs-approval') {
      console.log(`\n${id} now asks for more. "openpets plugin enable ${id}" shows what.`);
    }
  }
}

export async function enable(id: string, options: Consent): Promise<void> {
  // An unknown id is refused by the call below.
  const known = await findCompanion(id);
  const unapproved = known ? unapprovedOf(known) : [];
  if (known && unapproved.length > 0) {
    const terms = await termsOf(known, newlyAskedBy(known));
    if (!options.json) console.log(`${known.name} asks to:\n${terms}`);
    if (!options.yes) {
      throw new UsageError(`Nothing was changed. Add --yes to approve ${unapproved.join(', ')}.`);
    }
  }
  await call('plugins.enable', { pluginId: id, approved: unapproved });
  const row = await startedRow(id);
  const words = `Turned on ${known?.name}. ${outcome(row)}`;
  printResult(options, { ok: true, id, state: row?.state ?? 'enabled' }, words);
}

export async function disable(id: string, options: Output): Promise<void> {
  await call('plugins.disable', { pluginId: id });
  const words = `Turned off ${id}. Its settings and data are kept.`;
  printResult(options, { ok: true, id, state: 'off' }, words);
}

export async function remove(id: string, options: Output): Promise<void> {
  const result = { ok: true, id };
  if (!(await findCompanion(id)) && (await removeIntegration(id))) {
    return printResult(options, result, `Removed ${id}. Its own folder was left as it is.`);
  }
  await call('plugins.remove', { pluginId: id });
  printResult(options, result, `Removed ${id}, with its settings and data.`);
}
