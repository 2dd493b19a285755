import { type PartContext, type Setup, type TomlFile, joinOn } from '@open-pets/integration-sdk';

export interface HookState {
  trusted_hash?: string;
  enabled?: boolean;
}

/** As much of `config.toml` as we look at. */
export interface CodexConfig {
  features?: { hooks?: boolean };
  hooks?: { state?: Record<string, HookState> };
}

export function configPath({ machine, folder }: PartContext): string {
  return joinOn(machine, folder, 'config.toml');
}

export function configFile(context: PartContext): TomlFile {
  return { path: configPath(context), syntax: 'toml' };
}

export function readConfig(context: PartContext): Setup<CodexConfig> {
  return context.files.readToml(configFile(context), (toml) => toml.get([]) as CodexConfig);
}
