import {
  type AgentCommand,
  type Finding,
  type Part,
  type PartContext,
  SetupError,
  agentFolder,
  joinOn,
  pinned,
  sourcePath,
} from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';
import { COMMAND_TIMEOUT_MS, PLUGIN_ID, type Plugin, inspectPlugin } from './inventory.ts';
import {
  NIX_MODE,
  PACKAGE,
  PLUGIN_BUNDLE,
  type PluginState,
  UNINSTALL,
  currentState,
  isNixManaged,
  pluginState,
} from './states.ts';

/** OpenClaw keeps a copy of its own, so this needs no place in our data folder. */
export const TARBALL = 'openclaw.tgz';

const ENABLE = ['plugins', 'enable', PLUGIN_ID];
const DISABLE = ['plugins', 'disable', PLUGIN_ID];
const HOOKS = ['model_call_started', 'before_tool_call'];

/** The two flags give the user's consent, which the preview has asked for. */
const install = (source: string): string[] => [
  'plugins',
  'install',
  source,
  '--force',
  '--accept-capabilities',
];

function installFromTarball(context: PartContext): string[] {
  return install(`npm-pack:${sourcePath(context, { file: TARBALL })}`);
}

/** The tarball of an earlier build is gone, so this build's stands in for it. */
function reinstall(context: PartContext, { fromRegistry, version }: Plugin): string[] {
  return fromRegistry ? install(`npm:${PACKAGE}@${version}`) : installFromTarball(context);
}

function installOrUpdate(context: PartContext, present: Plugin | undefined): string[] {
  if (context.mode !== 'published') return installFromTarball(context);
  const spec = pinned(PACKAGE);
  return present?.fromRegistry ? ['plugins', 'update', spec] : install(`npm:${spec}`);
}

/** Exit code 0 proves little here, so each command is followed by a fresh look. */
function step(
  context: PartContext,
  { args, undo }: Pick<AgentCommand, 'args' | 'undo'>,
  isAsWanted: (state: PluginState) => boolean,
): AgentCommand {
  const check = Effect.map(pluginState(context, false), (state) =>
    isAsWanted(state) ? undefined : state.reason,
  );
  const { machine, folder } = context;
  const rewrites = machine.env.OPENCLAW_CONFIG_PATH
    ? agentFolder(machine, 'OPENCLAW_CONFIG_PATH')
    : joinOn(machine, folder, 'openclaw.json');
  return { kind: 'command', args, undo, check, rewrites, timeoutMs: COMMAND_TIMEOUT_MS };
}

function ensure(context: PartContext, { plugin, isCurrent }: PluginState): AgentCommand[] {
  const enabling = { args: ENABLE, undo: plugin?.enabled === false ? [DISABLE] : [] };
  const enable = step(context, enabling, ({ status }) => status === 'installed');
  if (isCurrent) return [enable];

  const undo = [plugin ? reinstall(context, plugin) : UNINSTALL];
  const installing = { args: installOrUpdate(context, plugin), undo };
  return [step(context, installing, (state) => state.isCurrent === true), enable];
}

function uninstall(context: PartContext, plugin: Plugin): AgentCommand {
  const undo = [reinstall(context, plugin), ...(plugin.enabled ? [ENABLE] : [])];
  return step(context, { args: UNINSTALL, undo }, ({ status }) => status === 'missing');
}

/** The inventory says "loaded" even of code that throws. Only this runs it. */
const probe = Effect.fnUntraced(function* (context: PartContext) {
  const { plugin, typedHooks = [] } = yield* inspectPlugin(context, '--runtime');
  const hasHooks = HOOKS.every((hook) => typedHooks.some(({ name }) => name === hook));
  const finding: Finding =
    plugin.status !== 'error' && hasHooks
      ? { level: 'ok', message: 'Plugin: OpenClaw loads it, with both of its hooks.' }
      : {
          level: 'error',
          message: 'Plugin: OpenClaw cannot load it.',
          remedy: `For the cause, run: openclaw plugins inspect ${PLUGIN_ID} --runtime`,
        };
  return [finding];
});

export function nativePlugin({ mode }: PartContext): Part {
  return {
    label: 'Plugin',
    byCommand: true,
    bundles: mode === 'published' ? [PLUGIN_BUNDLE] : [],
    inspect: currentState,
    connect: (context, state) => Effect.succeed(ensure(context, state)),
    remove: (context, { plugin }: PluginState) =>
      isNixManaged(context)
        ? new SetupError(NIX_MODE)
        : Effect.succeed(plugin ? [uninstall(context, plugin)] : []),
    probe,
  };
}
