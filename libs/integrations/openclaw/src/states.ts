import { cleanLabel } from '@open-pets/agent-events';
import {
  type Bundle,
  type PartContext,
  type PartState,
  type Setup,
  joinOn,
  readBundle,
  versionAtLeast,
} from '@open-pets/integration-sdk';
import { VERSION } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { PLUGIN_ID, type Plugin, indeterminate, takeInventory } from './inventory.ts';

export const PACKAGE = '@open-pets/openclaw';
export const PLUGIN_BUNDLE: Bundle = { file: 'openclaw', published: { name: PACKAGE } };
export const UNINSTALL = ['plugins', 'uninstall', PLUGIN_ID, '--force'];

const OLDEST_HOST = '2026.7.1';
const PLUGIN_MAIN = 'dist/index.js';

export const NIX_MODE = {
  message: 'Management disabled: with OPENCLAW_NIX_MODE=1, OpenClaw changes no plugins.',
  remedy: `Add or remove ${PACKAGE} in your Nix configuration.`,
};

export interface PluginState extends PartState {
  /** Our plugin, when it is installed. */
  plugin?: Plugin;
  isCurrent?: boolean;
}

export function isNixManaged({ machine }: PartContext): boolean {
  return machine.env.OPENCLAW_NIX_MODE === '1';
}

/** Another build can have our name and version, so the code decides where it can be read. */
const isThisBuild = Effect.fnUntraced(function* (context: PartContext, plugin: Plugin) {
  if (plugin.version !== VERSION) return false;
  if (!plugin.rootDir) return true;
  const path = joinOn(context.machine, plugin.rootDir, PLUGIN_MAIN);
  const code = yield* context.files.readText({ path });
  return code === undefined || code === (yield* readBundle(context, PLUGIN_BUNDLE, PLUGIN_MAIN));
});

function conflict({ source, packageName }: Plugin): PluginState {
  const owner =
    source === 'npm'
      ? `the package ${cleanLabel(packageName ?? 'of someone else')}`
      : `a plugin that was not installed as ${PACKAGE} from npm`;
  return {
    status: 'conflict',
    action: 'none',
    reason: `Conflict: the id "${PLUGIN_ID}" belongs to ${owner}.`,
    remedy: `If you no longer want that one, run: openclaw ${UNINSTALL.join(' ')}`,
  };
}

function invalid(fault: string): PluginState {
  return {
    status: 'invalid',
    reason: `Invalid: OpenClaw reports "${cleanLabel(fault)}".`,
    remedy: `Run "openclaw ${UNINSTALL.join(' ')}", then connect OpenClaw again.`,
  };
}

export const pluginState: (context: PartContext, confirmOwner: boolean) => Setup<PluginState> =
  Effect.fnUntraced(function* (context, confirmOwner) {
    const { plugin, fault } = yield* takeInventory(context, confirmOwner);
    if (!plugin) return fault ? invalid(fault) : { status: 'missing', reason: 'Not installed.' };
    if (plugin.source !== 'npm' || plugin.packageName !== PACKAGE) return conflict(plugin);
    if (fault || plugin.status === 'error') return invalid(fault ?? plugin.error ?? 'error');

    const seen = { plugin, isCurrent: yield* isThisBuild(context, plugin) };
    if (!plugin.enabled) {
      return { ...seen, status: 'disabled', action: 'update', reason: 'Installed and disabled.' };
    }
    return seen.isCurrent
      ? { ...seen, status: 'installed', reason: 'Installed and enabled.' }
      : { ...seen, status: 'needs-update', reason: 'Installed and enabled, but another build.' };
  });

/** Nothing is broken in these cases, but nothing can be changed either. */
function unmanageable(state: PluginState, { message, remedy }: typeof NIX_MODE): PluginState {
  const reason = [state.reason, message].filter(Boolean).join(' ');
  return {
    ...state,
    action: 'none',
    reason,
    remedy,
    findings: [{ level: 'info', message, remedy }],
  };
}

/** The plugin's state, and whether this OpenClaw lets us manage it. */
export const currentState: (context: PartContext) => Setup<PluginState> = Effect.fnUntraced(
  function* (context) {
    const { program, version } = context;
    if (!program) {
      return { status: 'missing', reason: 'Unavailable: the openclaw command was not found.' };
    }
    if (!version) return yield* indeterminate('--version', 'gave no version');
    // A number after the dash marks a correction, which comes after its release.
    if (!versionAtLeast(version.replace(/-\d+$/, ''), OLDEST_HOST)) {
      const message = `Unsupported host: OpenClaw ${version} is older than ${OLDEST_HOST}.`;
      return unmanageable({ status: 'missing' }, { message, remedy: 'Upgrade OpenClaw.' });
    }
    const state = yield* pluginState(context, context.deep);
    return isNixManaged(context) ? unmanageable(state, NIX_MODE) : state;
  },
);
