import type { Sandbox } from '@open-pets/testing';

const HOOK_FILES = {
  codex: '.codex/hooks.json',
  gemini: '.gemini/settings.json',
  copilot: '.copilot/hooks/openpets.json',
};

export type HookAgent = keyof typeof HOOK_FILES;
export const HOOK_AGENTS = Object.keys(HOOK_FILES) as HookAgent[];

interface HookFile {
  hooks: Record<string, { bash?: string; hooks?: { command: string }[] }[]>;
}

/** Connects an agent that need not be installed. Returns the command line of each event's hook. */
export async function installHooks(
  sandbox: Sandbox,
  agent: HookAgent,
): Promise<Record<string, string>> {
  const { code, stderr } = await sandbox.openpets(['configure', '--agent', agent, '--yes']);
  if (code !== 0) throw new Error(`Connecting ${agent} failed: ${stderr}`);
  const { hooks } = JSON.parse(sandbox.read(HOOK_FILES[agent]) ?? '') as HookFile;
  return Object.fromEntries(
    Object.entries(hooks).map(([event, [entry]]) => [
      event,
      entry?.bash ?? entry?.hooks?.[0]?.command ?? '',
    ]),
  );
}
