// For OpenPets itself. Plugins and their tests need only the other entries.
export { type Bridge, toThrown } from './bridge.ts';
export { type PluginPackage, readPackage } from './manifest/package.ts';
export { MANIFEST_FILE, type Manifest, PLUGIN_ID } from './manifest/schema.ts';
export { type Problem, describeProblems } from './problems.ts';
export { sessionChanges } from './runtime/events.ts';
export type { Clock, PluginEffect, PluginSetup } from './runtime/ports.ts';
export { PluginRuntime } from './runtime/runtime.ts';
export { acceptValues, effectiveConfig } from './values.ts';
