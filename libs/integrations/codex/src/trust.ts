// Reads whether the user has trusted our hooks. Codex can be asked, but it writes to its folder
// whenever it starts, and `doctor` changes nothing.
import { createHash } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import {
  type Detection,
  type Finding,
  type PartContext,
  type PartState,
  type Setup,
  isManagedCommand,
  readSettings,
} from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';
import {
  type CodexConfig,
  type HookState,
  type Listed,
  configFile,
  handlersIn,
  hooksFile,
  readConfig,
} from './config.ts';

export const HOW_TO_TRUST = 'Start codex and trust the OpenPets hooks when it asks, or in /hooks.';
const HOW_TO_TURN_ON = "Turn them on in Codex's /hooks.";

/** A hook as Codex files its trust: under its file and position, with a hash of what it does. */
interface Identity {
  file: string;
  position: string;
  hash: string;
}

function identityOf(file: string, { event, position, handler }: Listed): Identity {
  const name = event.replace(/(?<=.)[A-Z]/g, '_$&').toLowerCase();
  const { async = false, command, timeout, type } = handler;
  const canonical = { event_name: name, hooks: [{ async, command, timeout, type }] };
  const digest = createHash('sha256').update(JSON.stringify(canonical)).digest('hex');
  return { file, position: `:${name}:${position}`, hash: `sha256:${digest}` };
}

function ourHooks(context: PartContext): Setup<Identity[]> {
  return Effect.forEach([hooksFile(context), configFile(context)], (file) =>
    readSettings(context, file, (settings) =>
      handlersIn(settings)
        .filter(({ handler }) => isManagedCommand(String(handler.command)))
        .map((listed) => identityOf(file.path, listed)),
    ),
  ).pipe(Effect.map((lists) => lists.flat()));
}

function isSameFile(path: string, other: string): boolean {
  return existsSync(path) && realpathSync(path) === realpathSync(other);
}

/** A record for another file, as a copied `config.toml` holds, does not count. */
function trustRecord(
  config: CodexConfig,
  { file, position, hash }: Identity,
): HookState | undefined {
  return Object.entries(config.hooks?.state ?? {}).find(
    ([key, state]) =>
      state.trusted_hash === hash &&
      key.endsWith(position) &&
      isSameFile(key.slice(0, -position.length), file),
  )?.[1];
}

function judge(context: PartContext, hooks: readonly Identity[], config: CodexConfig): Finding {
  const { path } = configFile(context);
  const warning = (problem: string, remedy: string): Finding => ({
    level: 'warning',
    message: `Trust: ${problem}`,
    remedy,
  });
  if (config.features?.hooks === false) {
    return warning(`All hooks are turned off in ${path}.`, 'Run: codex features enable hooks');
  }

  const records = hooks.map((hook) => trustRecord(config, hook));
  const share = (count: number): string => `${count} of our ${hooks.length} hooks`;
  const untrusted = records.filter((record) => !record).length;
  if (untrusted > 0) {
    return warning(`Codex skips ${share(untrusted)} until you trust them.`, HOW_TO_TRUST);
  }
  const off = records.filter((record) => record?.enabled === false).length;
  return off > 0
    ? warning(`You have turned off ${share(off)}.`, HOW_TO_TURN_ON)
    : { level: 'ok', message: 'Trust: You have trusted our hooks.' };
}

/** What to add to the state of our hooks when the user has turned off every one of them. */
export function turnedOffOneByOne(context: PartContext): Setup<Partial<PartState>> {
  return Effect.map(Effect.all([ourHooks(context), readConfig(context)]), ([hooks, config]) => {
    if (hooks.some((hook) => trustRecord(config, hook)?.enabled !== false)) return {};
    const reason = `Each of our hooks is turned off in ${configFile(context).path}.`;
    return { status: 'disabled', action: 'remove', reason, remedy: HOW_TO_TURN_ON };
  });
}

export function trustFindings(context: PartContext, { status }: Detection): Setup<Finding[]> {
  if (status === 'disabled') return Effect.succeed([]);
  return Effect.all([ourHooks(context), readConfig(context)]).pipe(
    Effect.map(([hooks, config]) => (hooks.length > 0 ? [judge(context, hooks, config)] : [])),
    // The part that reads the same file has already reported it.
    Effect.orElseSucceed(() => []),
  );
}
