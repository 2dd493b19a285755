export { classifyTool } from '@open-pets/agent-events';
export { mappingOf } from '@open-pets/client/hook';
export { isManagedCommand } from '@open-pets/client/installed-hook';
export type {
  ConfigFile,
  ConfigReader,
  JsonDocument,
  JsonFile,
  JsonReader,
  TomlDocument,
  TomlFile,
  TomlReader,
} from '@open-pets/config';
export {
  type CommandMode,
  type Finding,
  MANAGED_FLAG,
  type SetupStatus,
} from '@open-pets/protocol';
export { type Machine, appConfigFolder, joinOn } from '@open-pets/protocol/paths';
export { createContext } from './context.ts';
export { type Definition, defineIntegration } from './define.ts';
export { type Hooks, type HooksPart, defineHookAgent } from './define-hook-agent.ts';
export { definePluginAgent } from './define-plugin-agent.ts';
export { type Setup, SetupError, type SetupFailure } from './errors.ts';
export * from './integration.ts';
export {
  type Bundle,
  MCP_BUNDLE,
  bundlePath,
  launchWords,
  pinned,
  recognise,
  sourcePath,
} from './launch.ts';
export * from './part.ts';
export { askAgent, readBundle } from './parts/agent.ts';
export { jsonItems, managedBlock, ownedFile } from './parts/files.ts';
export { commandHooks } from './parts/hooks.ts';
export { knownEvents } from './parts/known-events.ts';
export { MAPPED_HOOK, mappedHooks } from './parts/mapped-hooks.ts';
export { type OffSwitch, type SettingsFile, readSettings } from './parts/settings.ts';
export { MCP_INSTRUCTIONS } from './parts/instructions.ts';
export { MCP_NAME, type McpServer, mcpEntry, serverWords } from './parts/mcp.ts';
export { mcpByCommand } from './parts/mcp-command.ts';
export { pluginLoader } from './parts/plugin-loader.ts';
export { compared } from './parts/states.ts';
export type { Mapping, MappingTable } from './runtime/mapping.ts';
export { agentFile, agentFolder, isHomeFolder } from './system/folders.ts';
export { findNode } from './system/node-path.ts';
export { findProgram, versionAtLeast, versionIn } from './system/programs.ts';
export { WITH_MCP_FLAG, withMcp } from './parts/with-mcp.ts';
