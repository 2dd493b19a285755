import type { Sandbox } from '@open-pets/testing';

const HOOK_FILES = {
  claude: '.claude/settings.json',
  cursor: '.cursor/hooks.json',
  codex: '.codex/hooks.json',
  gemini: '.gemini/settings.json',
  copilot: '.copilot/hooks/openpets.json',
};

export type HookAgent = keyof typeof HOOK_FILES;

/** Those that are connected by hooks alone. */
export const HOOK_AGENTS: readonly HookAgent[] = ['codex', 'gemini', 'copilot'];

interface HookFile {
  hooks: Record<string, { bash?: string; command?: string; hooks?: { command: string }[] }[]>;
}

/** Connects an agent that need not be installed. Returns the command line of each event's hook. */
export async function installHooks(
  sandbox: Sandbox,
  agent: HookAgent,
): Promise<Record<string, string>> {
  const args = ['configure', '--agent', agent, '--global', '--yes'];
  const { code, stderr } = await sandbox.openpets(args);
  if (code !== 0) throw new Error(`Connecting ${agent} failed: ${stderr}`);
  const { hooks } = JSON.parse(sandbox.read(HOOK_FILES[agent]) ?? '') as HookFile;
  return Object.fromEntries(
    Object.entries(hooks).map(([event, [entry]]) => [
      event,
      entry?.bash ?? entry?.command ?? entry?.hooks?.[0]?.command ?? '',
    ]),
  );
}
