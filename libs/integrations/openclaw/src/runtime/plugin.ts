import { createRequire } from 'node:module';
import { type CooldownLog, coolingDown } from '@open-pets/agent-events';
import type { Reaction } from '@open-pets/client';
import { harmless, inBackground } from '@open-pets/client/in-process';

interface OpenClawApi {
  on(hook: string, handler: () => void): void;
}

interface PluginEntry {
  id: string;
  name: string;
  description: string;
  register(api: OpenClawApi): void;
}

/**
 * OpenClaw lends its SDK to a plugin when it loads it. A plain entry works as well, so a copy that
 * cannot reach the SDK still loads, which it would not with an `import`.
 */
function definePluginEntry(entry: PluginEntry): PluginEntry {
  try {
    const sdk = createRequire(import.meta.url)('openclaw/plugin-sdk/plugin-entry');
    return sdk.definePluginEntry(entry);
  } catch {
    return entry;
  }
}

/**
 * The handlers take no arguments, so they cannot read anything of a conversation. Nor can they tell
 * when a run is over, which is why they send plain reactions: the host ends those by itself.
 */
function register(api: OpenClawApi): void {
  const later = inBackground({ localOnly: true });
  let last: { reaction: Reaction; log: CooldownLog } | undefined;

  const show = (reaction: Reaction): (() => void) =>
    harmless(() => {
      // The cooldown holds back a repeat, never a change of look.
      if (last?.reaction !== reaction) last = { reaction, log: {} };
      if (coolingDown(last.log, `reaction:${reaction}`, Date.now())) return;
      later((client) => client.react(reaction));
    });

  api.on('model_call_started', show('thinking'));
  api.on('before_tool_call', show('working'));
}

export default definePluginEntry({
  id: 'openpets',
  name: 'OpenPets',
  description: 'Shows on the desktop pet when OpenClaw is thinking or using a tool.',
  register: harmless(register),
});
