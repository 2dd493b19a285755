import { type PluginPackage, hostsOf } from '@open-pets/plugin-sdk/host';
import { unapprovedOf } from '@open-pets/protocol';
import { call } from '../call.ts';
import { printResult } from '../output.ts';
import { type Consent, canAsk, cannotAsk, confirm } from '../setup/prompts.ts';
import { findCompanion, startedRow } from './companions.ts';
import { inspect } from './inspect.ts';
import { addIntegration } from './integrations.ts';
import { TRUSTED_CODE, outcome, termsOf } from './words.ts';

async function agreed(terms: string, options: Consent): Promise<boolean> {
  if (!options.json) console.log(terms);
  if (options.yes) return true;
  if (!canAsk(options)) throw cannotAsk();
  if (await confirm('Add it?')) return true;
  console.log('Nothing was changed.');
  return false;
}

async function companionTerms({ manifest }: PluginPackage): Promise<string> {
  const { id, name, version, permissions } = manifest;
  const old = await findCompanion(id);
  if (old?.bundled) {
    throw new Error(`${id} is the id of a plugin that ships with OpenPets. Give yours another.`);
  }
  const approved =
    old && [...old.permissions, ...old.hosts].filter((each) => !unapprovedOf(old).includes(each));
  // An update keeps the hosts that the user entered and approved, so its permissions apply to them.
  const kept = hostsOf(manifest, old?.config ?? {}).filter((host) => approved?.includes(host));
  const hosts = [...new Set([...manifest.network.hosts, ...kept])];
  const fresh = approved && [...permissions, ...hosts].filter((each) => !approved.includes(each));
  const replaces = old ? `, replacing ${old.version || 'a damaged copy'},` : '';
  const list = await termsOf({ permissions, hosts }, fresh);
  return `${name} ${version} (${id})${replaces} runs in a sandbox, and asks to:\n${list}`;
}

export async function add(path: string, options: Consent): Promise<void> {
  const plugin = inspect(path, options);
  if (!plugin) return;
  const { kind, id, name, folder } = plugin;

  if (plugin.kind === 'integration') {
    if (!(await agreed(`${name} (${id}) from ${folder}\n${TRUSTED_CODE}`, options))) return;
    await addIntegration(folder);
    const words = `Added ${name}. Connect it with "openpets configure --agent ${id}".`;
    return printResult(options, { ok: true, kind, id, name, warning: TRUSTED_CODE }, words);
  }

  if (!(await agreed(await companionTerms(plugin.contents), options))) return;
  const { permissions, network } = plugin.contents.manifest;
  await call('plugins.add', { folder, approved: [...permissions, ...network.hosts] });
  const staysOff = (await findCompanion(id))?.enabled === false;
  const row = staysOff ? undefined : await startedRow(id);
  const state = staysOff ? 'off' : (row?.state ?? 'enabled');
  const next = staysOff ? `It stays off until "openpets plugin enable ${id}".` : outcome(row);
  const result = { ok: true, kind, id, name, permissions, hosts: network.hosts, state };
  printResult(options, result, `Added ${name}. ${next}`);
}
