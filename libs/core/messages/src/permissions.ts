import type { PluginPermission } from '@open-pets/protocol';
import type en from '../text/plugins/en.json';

/** The words in which the user approves each permission. */
export const PERMISSION_WORDS: Record<PluginPermission, keyof typeof en> = {
  'pet:speak': 'plugins.permission.speak',
  'pet:speak:dynamic': 'plugins.permission.dynamic',
  'pet:reaction': 'plugins.permission.reaction',
  'pet:interact': 'plugins.permission.interact',
  'pet:pin': 'plugins.permission.pin',
  'ui:toast': 'plugins.permission.toast',
  schedule: 'plugins.permission.schedule',
  storage: 'plugins.permission.storage',
  commands: 'plugins.permission.commands',
  status: 'plugins.permission.status',
  events: 'plugins.permission.events',
  audio: 'plugins.permission.audio',
  notify: 'plugins.permission.notify',
  'pet:move': 'plugins.permission.move',
  'pets:read': 'plugins.permission.pets',
  'system:metrics': 'plugins.permission.metrics',
  network: 'plugins.permission.network',
  'network:write': 'plugins.permission.write',
  'network:local': 'plugins.permission.local',
};
