// Reads whether the user has trusted our hooks. Codex can be asked, but it writes to its folder
// whenever it starts, and `doctor` changes nothing.
import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import {
  type Finding,
  type JsonReader,
  MANAGED_FLAG,
  type PartContext,
  type Setup,
} from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';
import { type CodexConfig, type HookState, configPath, readConfig } from './config.ts';
import { EVENTS, hooksFile } from './hooks.ts';

export const HOW_TO_TRUST = 'Start codex and trust the OpenPets hooks when it asks, or in /hooks.';

interface Handler {
  type?: string;
  command?: string;
  timeout?: number;
  async?: boolean;
}

/** A hook as Codex files its trust: under its file and position, with a hash of what it does. */
interface Identity {
  position: string;
  hash: string;
}

function identityOf(event: string, position: string, handler: Handler): Identity {
  const name = event.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase();
  const { async = false, command, timeout, type } = handler;
  const canonical = { event_name: name, hooks: [{ async, command, timeout, type }] };
  const digest = createHash('sha256').update(JSON.stringify(canonical)).digest('hex');
  return { position: `:${name}:${position}`, hash: `sha256:${digest}` };
}

function ourHooks(json: JsonReader): Identity[] {
  return EVENTS.flatMap((event) =>
    json.items(['hooks', event]).flatMap((group, groupIndex) => {
      const { hooks } = Object(group) as { hooks?: unknown };
      return (Array.isArray(hooks) ? (hooks as (Handler | null)[]) : []).flatMap(
        (handler, index) =>
          handler && String(handler.command).includes(MANAGED_FLAG)
            ? [identityOf(event, `${groupIndex}:${index}`, handler)]
            : [],
      );
    }),
  );
}

function isSameFile(path: string, other: string): boolean {
  return existsSync(path) && realpathSync(path) === realpathSync(other);
}

/** A record for another file, as a copied `config.toml` holds, does not count. */
function trustRecord(config: CodexConfig, file: string, hook: Identity): HookState | undefined {
  const { position, hash } = hook;
  return Object.entries(config.hooks?.state ?? {}).find(
    ([key, state]) =>
      state.trusted_hash === hash &&
      key.endsWith(position) &&
      isSameFile(key.slice(0, -position.length), file),
  )?.[1];
}

function judge(context: PartContext, hooks: readonly Identity[], config: CodexConfig): Finding {
  const path = configPath(context);
  const warning = (problem: string, remedy: string): Finding => ({
    level: 'warning',
    message: `Trust: ${problem}`,
    remedy,
  });
  if (config.features?.hooks === false) {
    return warning(`All hooks are turned off in ${path}.`, 'Run: codex features enable hooks');
  }

  const records = hooks.map((hook) => trustRecord(config, hooksFile(context).path, hook));
  const share = (count: number): string => `${count} of our ${hooks.length} hooks`;
  const untrusted = records.filter((record) => !record).length;
  if (untrusted > 0) {
    return warning(`Codex skips ${share(untrusted)} until you trust them.`, HOW_TO_TRUST);
  }
  const off = records.filter((record) => record?.enabled === false).length;
  return off > 0
    ? warning(`You have turned off ${share(off)}.`, "Turn them on in Codex's /hooks.")
    : { level: 'ok', message: 'Trust: You have trusted our hooks.' };
}

export function trustFindings(context: PartContext): Setup<Finding[]> {
  return Effect.all([
    context.files.readJson(hooksFile(context), ourHooks),
    readConfig(context),
  ]).pipe(
    Effect.map(([hooks, config]) => (hooks.length > 0 ? [judge(context, hooks, config)] : [])),
    // The part that reads the same file has already reported it.
    Effect.orElseSucceed(() => []),
  );
}
