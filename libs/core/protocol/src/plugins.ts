import type { Empty, Method } from './wire.ts';

export interface PluginRow {
  id: string;
  name: string;
}

export interface PluginsView {
  plugins: PluginRow[];
}

export interface PluginMethods {
  'plugins.list': Method<Empty, PluginsView>;
}
