import type {
  PluginField,
  PluginRow,
  PluginState,
  PluginSurface,
  Settings,
} from '@open-pets/protocol';
import { type InstalledPlugin, configOf, hostsAskedBy } from './library.ts';

function stateOf({ record }: InstalledPlugin, approved: boolean): PluginState {
  if (record.broken !== undefined) return 'broken';
  if (!record.enabled) return 'off';
  return approved ? 'starting' : 'needs-approval';
}

/** A secret that has a value is never sent to the form, which may leave it as it is. */
function asHidden(field: PluginField): PluginField {
  return { ...field, required: false, hasHiddenValue: true };
}

/**
 * A plugin's row, from its files alone. One that should run is `starting`; the manager changes that
 * to `running`.
 */
export function rowOf(plugin: InstalledPlugin): PluginRow {
  const { id, bundled, record, contents } = plugin;
  const { name = id, version = '', description = '', icon = 'plugin' } = contents?.manifest ?? {};
  const { permissions = [], configSchema: fields = [] } = contents?.manifest ?? {};
  const unapproved = permissions.filter((permission) => !record.approved.includes(permission));
  const hosts = hostsAskedBy(plugin);
  const unapprovedHosts = hosts.filter((host) => !record.approved.includes(host));
  const values = configOf(plugin);
  const secrets = fields.filter(({ type }) => type === 'secret').map((field) => field.id);
  const config = Object.entries(values).filter(([key]) => !secrets.includes(key));
  return {
    id,
    name,
    version,
    description,
    icon,
    bundled,
    enabled: record.enabled,
    state: stateOf(plugin, unapproved.length + unapprovedHosts.length === 0),
    problem: record.broken,
    permissions,
    unapproved,
    hosts,
    unapprovedHosts,
    settings: fields.map((field) =>
      secrets.includes(field.id) && values[field.id] ? asHidden(field) : field,
    ),
    config: Object.fromEntries(config),
    logRevision: 0,
  };
}

/** Holds back what the user has asked not to see. It shows once they allow it, if it is still open. */
export function withQuietSettingsApplied(
  surface: PluginSurface,
  settings: Settings,
): PluginSurface {
  const { doNotDisturb, speechEnabled } = settings;
  const bubbles = surface.bubbles.filter(({ pinned, alert, actions, input }) => {
    if (doNotDisturb) return pinned;
    return speechEnabled || pinned || alert || actions.length > 0 || input;
  });
  return { ...surface, bubbles, toasts: doNotDisturb ? [] : surface.toasts };
}
