import { PLUGIN_PERMISSIONS, type PluginPermission } from '@open-pets/protocol';

/** The rest of SDK version 3's permissions, by what they would give. */
const NOT_OFFERED: Record<string, string[]> = {
  accounts: ['auth', 'calendar:connect'],
  AI: ['ai'],
  files: ['files', 'pet:drop'],
  voice: ['voice:speak', 'voice:listen'],
  'the clipboard': ['clipboard'],
  panels: ['ui:panel', 'ui:delivery', 'ui:session'],
  'the pet’s size and sprites': ['pet:animate'],
  'pets of their own': ['pets:manage'],
  'a store of secrets': ['secrets'],
  'other plugins': ['bus'],
  'other programs': ['system:openExternal'],
};

export function isPermission(name: unknown): name is PluginPermission {
  return PLUGIN_PERMISSIONS.includes(name as PluginPermission);
}

/** Why a plugin cannot have what is not a `PluginPermission`. */
export function refusePermission(name: unknown): string {
  const quoted = JSON.stringify(name);
  const [subject] =
    Object.entries(NOT_OFFERED).find(([, names]) => names.includes(name as string)) ?? [];
  return subject
    ? `asks for the permission ${quoted}, but plugins have no access to ${subject}`
    : `asks for ${quoted}, which is not a permission. Choose from ${PLUGIN_PERMISSIONS.join(', ')}`;
}
