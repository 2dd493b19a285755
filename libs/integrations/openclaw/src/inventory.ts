// What OpenClaw's own commands say about the plugin that has our id.
import { type PartContext, type Setup, SetupError, askAgent } from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';

export const PLUGIN_ID = 'openpets';

/** Its commands take seconds at best, and half a minute on a busy machine. */
export const COMMAND_TIMEOUT_MS = 120_000;
const QUICK_TIMEOUT_MS = 20_000;

const Text = Schema.optional(Schema.NullOr(Schema.String));

const Row = Schema.Struct({
  id: Schema.String,
  enabled: Schema.Boolean,
  version: Text,
  status: Text,
  error: Text,
  rootDir: Text,
  trust: Schema.optional(Schema.Struct({ installSource: Text, installSpec: Text })),
});

/** Other plugins' rows are not ours to judge. */
const List = Schema.Struct({
  plugins: Schema.Array(Schema.Record(Schema.String, Schema.Unknown)),
  diagnostics: Schema.optional(
    Schema.Array(Schema.Struct({ level: Text, pluginId: Text, message: Text })),
  ),
});

const Inspection = Schema.Struct({
  plugin: Row,
  install: Schema.optional(Schema.Struct({ source: Text, resolvedName: Text, artifactKind: Text })),
  typedHooks: Schema.optional(Schema.Array(Schema.Struct({ name: Schema.String }))),
});

export interface Plugin extends Omit<typeof Row.Type, 'trust'> {
  /** How it was installed: `npm`, `path` and so on. Absent when OpenClaw does not track it. */
  source?: string | null;
  packageName?: string | null;
  /** Known only from `inspect`. */
  fromRegistry?: boolean;
}

interface Inventory {
  plugin?: Plugin;
  /** An error that OpenClaw reports under our id. */
  fault?: string;
}

export function indeterminate(command: string, what: string): SetupError {
  return new SetupError({
    message: `Indeterminate: "openclaw ${command}" ${what}, so the plugin's state is unknown.`,
    remedy: `Run "openclaw ${command}" yourself, put right what it reports, and try again.`,
  });
}

const ask = Effect.fnUntraced(function* <Value>(
  context: PartContext,
  args: readonly string[],
  schema: Schema.Codec<Value>,
) {
  const unknown = (what: string): SetupError => indeterminate(args.join(' '), what);
  const timeoutMs = context.deep ? COMMAND_TIMEOUT_MS : QUICK_TIMEOUT_MS;
  const { code, stdout } = yield* Effect.mapError(askAgent(context, args, { timeoutMs }), () =>
    unknown(`gave no answer within ${timeoutMs / 1000} s`),
  );
  if (code !== 0) return yield* unknown('failed');
  return yield* Effect.mapError(
    Schema.decodeUnknownEffect(Schema.fromJsonString(schema))(stdout),
    () => unknown('printed something that we cannot read'),
  );
});

export function inspectPlugin(
  context: PartContext,
  ...flags: string[]
): Setup<typeof Inspection.Type> {
  return ask(context, ['plugins', 'inspect', PLUGIN_ID, ...flags, '--json'], Inspection);
}

/**
 * `inspect` is the slower command, and the one that names the owner beyond doubt. It runs when
 * `list` does not tell, and with `confirmOwner`.
 */
export const takeInventory: (context: PartContext, confirmOwner: boolean) => Setup<Inventory> =
  Effect.fnUntraced(function* (context, confirmOwner) {
    const { plugins, diagnostics = [] } = yield* ask(context, ['plugins', 'list', '--json'], List);
    const fault =
      diagnostics.find(({ level, pluginId }) => level === 'error' && pluginId === PLUGIN_ID)
        ?.message ?? undefined;
    const row = plugins.find(({ id }) => id === PLUGIN_ID);
    if (!row) return { fault };

    if (!confirmOwner && Schema.is(Row)(row) && row.trust?.installSource) {
      const { installSource: source, installSpec } = row.trust;
      return {
        fault,
        plugin: { ...row, source, packageName: installSpec?.replace(/(?!^)@.*/, '') },
      };
    }
    const { plugin, install = {} } = yield* inspectPlugin(context);
    const { source, resolvedName: packageName, artifactKind } = install;
    return {
      fault,
      plugin: { ...plugin, source, packageName, fromRegistry: artifactKind !== 'npm-pack' },
    };
  });
