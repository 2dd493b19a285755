import { fileURLToPath } from 'node:url';
import { PLUGIN_PERMISSIONS, type PluginValues } from '@open-pets/protocol';
import { type PluginPackage, readPackage } from '../manifest/package.ts';
import { isPermission, refusePermission } from '../manifest/permissions.ts';
import { hostsOf } from '../network/hosts.ts';
import { describeProblems } from '../problems.ts';
import type { PluginSetup } from '../runtime/ports.ts';
import { messagesFor } from '../text.ts';
import type { HarnessOptions } from '../types/testing.ts';
import { acceptValues } from '../values.ts';

function readFolder(folder: string | URL, locale: string): PluginPackage {
  const read = readPackage(folder instanceof URL ? fileURLToPath(folder) : folder, locale);
  if (read.problems) throw new Error(`The plugin is not valid: ${describeProblems(read.problems)}`);
  return read.value;
}

/** Turns a test's options into what the host would work out from an installed plugin. */
export function setupFrom(options: HarnessOptions): {
  setup: PluginSetup;
  /** Changes some settings, and gives them all. The host of a `url` setting counts as approved. */
  configure(values: PluginValues): PluginValues;
} {
  const { locale = 'en' } = options;
  const plugin = options.folder ? readFolder(options.folder, locale) : undefined;
  const permissions = options.permissions ?? plugin?.manifest.permissions ?? PLUGIN_PERMISSIONS;
  const refused = permissions.filter((name) => !isPermission(name)).map(refusePermission);
  if (refused.length > 0) throw new Error(`The test ${refused.join('; it ')}.`);

  let config: PluginValues = {};
  function configure(changes: PluginValues): PluginValues {
    const values = { ...config, ...changes };
    return (config = plugin ? acceptValues(plugin.manifest.configSchema, values) : values);
  }
  const hosts = () => options.hosts ?? (plugin && hostsOf(plugin.manifest, config));
  const setup: PluginSetup = {
    id: plugin?.manifest.id ?? 'test',
    permissions,
    allowsHost: (host) => hosts()?.includes(host) ?? true,
    config: configure(options.config ?? {}),
    stored: options.storage ?? {},
    locale,
    messages: { ...plugin?.messages, ...messagesFor(options.locales ?? {}, locale) },
    findAsset: (key) => (plugin ? plugin.assets[key] : {}),
  };
  return { setup, configure };
}
