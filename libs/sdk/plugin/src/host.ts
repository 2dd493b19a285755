// For OpenPets itself. Plugins and their tests need only the other entries.
export { type Bridge, toThrown } from './bridge.ts';
export { type PluginPackage, readPackage } from './manifest/package.ts';
export { MANIFEST_FILE, type Manifest, PLUGIN_ID } from './manifest/schema.ts';
export { syntaxProblems } from './manifest/syntax.ts';
export { type Reach, reachOfAddress } from './network/addresses.ts';
export { hostsOf } from './network/hosts.ts';
export type { Transport } from './network/request.ts';
export { type Problem, describeProblems } from './problems.ts';
export { sessionChanges } from './runtime/events.ts';
export type { Clock, PetOnStage, PluginEffect, Ports } from './runtime/ports.ts';
export { PluginRuntime } from './runtime/runtime.ts';
export type { PluginSession } from './types/events.ts';
export { acceptValues, effectiveConfig } from './values.ts';
