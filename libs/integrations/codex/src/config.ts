import { InvalidFile } from '@open-pets/config';
import { type PartContext, type Setup, joinOn } from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';
import { type TomlError, parse } from 'smol-toml';

export interface HookState {
  trusted_hash?: string;
  enabled?: boolean;
}

/** As much of `config.toml` as we look at. Only Codex ever writes it. */
export interface CodexConfig {
  features?: { hooks?: boolean };
  hooks?: { state?: Record<string, HookState> };
  mcp_servers?: Record<string, unknown>;
}

export function configPath({ machine, folder }: PartContext): string {
  return joinOn(machine, folder, 'config.toml');
}

export function readConfig(context: PartContext): Setup<CodexConfig> {
  const path = configPath(context);
  return Effect.flatMap(context.files.readText({ path }), (text = '') =>
    Effect.try({
      try: () => parse(text, { integersAsBigInt: 'asNeeded' }) as CodexConfig,
      // The library's message quotes the file, which may hold keys.
      catch: (error) =>
        new InvalidFile({
          reason: 'syntax',
          path,
          line: (error as TomlError).line,
          problem: 'It is not valid TOML.',
          remedy: 'Correct that line, then try again.',
        }),
    }),
  );
}
