import { readFileSync } from 'node:fs';
import { builtInIntegrations } from '@open-pets/registry';
import type { Sandbox } from '@open-pets/testing';

/** An agent's `test/hook.json`: where its hooks are, and how it tells one of them of a test run. */
export interface HookSample {
  file: string;
  shell: string;
  event: string;
  /** `SESSION` stands for the session's id, and `BULK` for the longest text. */
  payload: object;
}

/** Every agent in the registry that is connected through hooks. */
export const HOOK_AGENTS = builtInIntegrations.filter(({ runtime }) =>
  ['hooks', 'follower'].includes(runtime.through),
);

export function sampleOf(agent: string): HookSample {
  const file = new URL(`../../../libs/integrations/${agent}/test/hook.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8')) as HookSample;
}

export function sampleInput(agent: string, session: string, bulk = ''): string {
  const filled = new Map([
    ['SESSION', session],
    ['BULK', bulk],
  ]);
  return JSON.stringify(sampleOf(agent).payload, (_key, value) => filled.get(value) ?? value);
}

interface HookFile {
  hooks: Record<string, { bash?: string; command?: string; hooks?: { command: string }[] }[]>;
}

function commandsInJson(text: string): Record<string, string> {
  return Object.fromEntries(
    Object.entries((JSON.parse(text) as HookFile).hooks).map(([event, [entry]]) => [
      event,
      entry?.bash ?? entry?.command ?? entry?.hooks?.[0]?.command ?? '',
    ]),
  );
}

/** Our own `[[hooks]]` tables, whose strings are spelled as JSON's. */
function commandsInToml(text: string): Record<string, string> {
  const tables = [...text.matchAll(/^event = "(\w+)"\ncommand = (.*)$/gm)];
  return Object.fromEntries(
    tables.map(([, event = '', command = '']) => [event, JSON.parse(command) as string]),
  );
}

/** Connects an agent that need not be installed. Returns the command line of each event's hook. */
export async function installHooks(
  sandbox: Sandbox,
  agent: string,
): Promise<Record<string, string>> {
  const args = ['configure', '--agent', agent, '--global', '--yes'];
  const { code, stderr } = await sandbox.openpets(args);
  if (code !== 0) throw new Error(`Connecting ${agent} failed: ${stderr}`);
  const { file } = sampleOf(agent);
  return (file.endsWith('.toml') ? commandsInToml : commandsInJson)(sandbox.read(file) ?? '');
}
