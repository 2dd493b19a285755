import type { Reaction } from './reactions.ts';

/** Every permission that a companion plugin can have. */
export const PLUGIN_PERMISSIONS = [
  'pet:speak',
  'pet:speak:dynamic',
  'pet:reaction',
  'pet:interact',
  'pet:pin',
  'ui:toast',
  'schedule',
  'storage',
  'commands',
  'status',
  'events',
  'audio',
  'notify',
  'pet:move',
  'pets:read',
  'system:metrics',
  'network',
  'network:write',
  'network:local',
] as const;

export type PluginPermission = (typeof PLUGIN_PERMISSIONS)[number];

/** `network` alone is enough to send them, since even a GET can carry a name in its address. */
export function canSendSessionNames(permissions: readonly PluginPermission[]): boolean {
  return permissions.includes('events') && permissions.includes('network');
}

/** The sounds that a plugin can play without shipping a file. */
export const PLUGIN_SOUNDS = [
  'alert',
  'chime',
  'error',
  'level-up',
  'nom',
  'pop',
  'success',
  'tick',
] as const;
export type PluginSoundName = (typeof PLUGIN_SOUNDS)[number];

export const PLUGIN_TONES = ['info', 'success', 'warning', 'error'] as const;
export type PluginTone = (typeof PLUGIN_TONES)[number];

export const PLUGIN_FIELD_TYPES = [
  'text',
  'textarea',
  'number',
  'boolean',
  'select',
  'multiSelect',
  'time',
  'date',
  'list',
  'secret',
  'sound',
  'url',
] as const;

/** One input of a settings form, a command's form or a bubble. */
export interface PluginField {
  id: string;
  type: (typeof PLUGIN_FIELD_TYPES)[number];
  label?: string;
  description?: string;
  placeholder?: string;
  default?: unknown;
  required?: boolean;
  /** The pet will say this text, so it must keep the speech rules. */
  spoken?: boolean;
  /** A `secret` that has a value, which the form is not given. */
  hasHiddenValue?: boolean;
  options?: { value: string; label: string }[];
  min?: number;
  max?: number;
  step?: number;
  maxLength?: number;
  maxItems?: number;
  /** The fields of each item of a `list`. */
  itemFields?: PluginField[];
}

export type PluginValues = Record<string, unknown>;

export interface PluginForm {
  fields: PluginField[];
  submitLabel?: string;
}

/** A file of a plugin, at `GET /api/files/plugin-asset/<file>`. */
export interface PluginAsset {
  file: string;
  sprite?: { frameWidth: number; frameHeight: number; frames: number; durationMs: number };
}

/** The name of one of the host's icons, or the plugin's own picture. */
export type PluginIcon = string | PluginAsset;

export interface PluginBubble {
  id: string;
  text?: string;
  /** Bold, italics, code and line breaks. Everything else stays as it was typed. */
  markdown?: string;
  heading?: string;
  icon?: PluginIcon;
  picture?: PluginAsset;
  meters: { label?: string; icon?: PluginIcon; value: number; tone?: string }[];
  tone: PluginTone;
  accent?: string;
  /** From 0 (low) to 3 (urgent). */
  rank: number;
  pinned: boolean;
  alert: boolean;
  closesOnClick: boolean;
  actions: { id: string; label: string; style: 'default' | 'primary' | 'danger' }[];
  input?: PluginForm;
}

export interface PluginCommand {
  id: string;
  title: string;
  description?: string;
  form?: PluginForm;
}

export interface PluginMenuItem {
  id: string;
  title: string;
  enabled: boolean;
  checked?: boolean;
}

/** All that one running plugin shows. */
export interface PluginSurface {
  status?: { text: string; tone: PluginTone };
  statusReaction?: Reaction;
  commands: PluginCommand[];
  menuItems: PluginMenuItem[];
  /** Oldest first. */
  bubbles: PluginBubble[];
  toasts: { id: string; text: string; tone: PluginTone }[];
  /** The latest sound. A page plays it when `id` changes, and stops when it goes. */
  sound?: { id: string; source: PluginSoundName | PluginAsset; volume: number };
}

export interface PluginLogLine {
  at: number;
  level: 'debug' | 'info' | 'warn' | 'error';
  text: string;
}

export type PluginState = 'off' | 'needs-approval' | 'starting' | 'running' | 'broken';

export interface PluginRow {
  id: string;
  name: string;
  version: string;
  description: string;
  icon: string;
  /** Ships with the product, so it cannot be removed. */
  bundled: boolean;
  enabled: boolean;
  state: PluginState;
  /** Why it is broken. */
  problem?: string;
  permissions: PluginPermission[];
  /** Those of `permissions` that the user has yet to approve. */
  unapproved: PluginPermission[];
  /** The hosts that it asks to reach: those in its manifest, and those in its `url` settings. */
  hosts: string[];
  unapprovedHosts: string[];
  settings: PluginField[];
  /** The present settings, less those of type `secret`, which never leave the host. */
  config: PluginValues;
  /** Present while it runs. */
  surface?: PluginSurface;
  /** Changes when there is more in its log. */
  logRevision: number;
}

/** The permissions and hosts that the user has yet to approve. */
export function unapprovedOf({ unapproved, unapprovedHosts }: PluginRow): string[] {
  return [...unapproved, ...unapprovedHosts];
}

/** The requests to mark as new. None are before the first approval, when all would be. */
export function newlyAskedBy(plugin: PluginRow): string[] {
  return plugin.unapproved.length < plugin.permissions.length ? unapprovedOf(plugin) : [];
}

export interface PluginsView {
  /** Empty until a plugin is enabled or `plugins.list` is called: nothing is read before. */
  plugins: PluginRow[];
  /** A command that was picked from the pet's menu and waits for its form to be filled in. */
  openForm?: { pluginId: string; commandId: string };
}

export interface PluginMenu {
  pluginId: string;
  pluginName: string;
  /** Pass an entry's id to `plugins.pick`. */
  entries: PluginMenuItem[];
}

/** What plugins add to the pet's menu: a group for each, with its commands and then its items. */
export function pluginMenu({ plugins }: PluginsView): PluginMenu[] {
  return plugins
    .map(({ id, name, surface }) => ({
      pluginId: id,
      pluginName: name,
      entries: [
        ...(surface?.commands ?? []).map((command) => ({
          id: `command:${command.id}`,
          title: command.form ? command.title.replace(/(…|\.{3})?$/, '…') : command.title,
          enabled: true,
        })),
        ...(surface?.menuItems ?? []).map((item) => ({ ...item, id: `item:${item.id}` })),
      ],
    }))
    .filter(({ entries }) => entries.length > 0);
}

export const PLUGIN_PET_EVENTS = ['pet:clicked', 'pet:doubleClicked'] as const;
export type PluginPetEvent = (typeof PLUGIN_PET_EVENTS)[number];
