import { listIn } from '@open-pets/client/hook';
import {
  type ConfigReader,
  type JsonFile,
  type PartContext,
  type Setup,
  type TomlFile,
  agentFile,
} from '@open-pets/integration-sdk';

export interface HookState {
  trusted_hash?: string;
  enabled?: boolean;
}

/** As much of `config.toml` as we look at. */
export interface CodexConfig {
  features?: { hooks?: boolean };
  hooks?: { state?: Record<string, HookState> };
}

export interface Listed {
  event: string;
  /** The index of its group, and its index in that group. */
  position: string;
  handler: { type?: string; command?: string; timeout?: number; async?: boolean };
}

export function configFile(context: PartContext): TomlFile {
  return agentFile(context, 'config.toml', 'toml');
}

export function hooksFile(context: PartContext): JsonFile {
  return agentFile(context, 'hooks.json', 'json');
}

export function readConfig(context: PartContext): Setup<CodexConfig> {
  return context.files.readToml(configFile(context), (toml) => toml.get([]) as CodexConfig);
}

/** Every hook in a file, ours and the user's. */
export function handlersIn(settings: ConfigReader): Listed[] {
  return settings.keys(['hooks']).flatMap((event) =>
    listIn(settings.get(['hooks', event])).flatMap((group, groupIndex) =>
      listIn(group.hooks).map((handler, index) => ({
        event,
        position: `${groupIndex}:${index}`,
        handler: handler as Listed['handler'],
      })),
    ),
  );
}
