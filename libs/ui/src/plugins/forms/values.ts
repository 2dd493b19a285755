import type { PluginField, PluginValues } from '@open-pets/protocol';

/** What a form starts with. A secret has no value until one is typed, which leaves it as it is. */
export function initialValues(fields: readonly PluginField[], saved?: PluginValues): PluginValues {
  return Object.fromEntries(
    fields.map(({ id, default: preset }) => [id, saved ? saved[id] : preset]),
  );
}
