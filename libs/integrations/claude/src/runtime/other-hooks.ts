// Several hooks can be handed the same event. These say when another one reports it.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HookContext, Payload } from '@open-pets/client/hook';
import { thisMachine } from '@open-pets/protocol/paths';

/** Both flags within one JSON string. */
const PROJECT_HOOK =
  /--openpets-managed(?:\\.|[^"\\])*--project-local|--project-local(?:\\.|[^"\\])*--openpets-managed/;

function holds(path: string, pattern: RegExp): boolean {
  try {
    // The file is usually absent, and Node's first system error is slow to build.
    return existsSync(path) && pattern.test(readFileSync(path, 'utf8'));
  } catch {
    return false;
  }
}

/** The user's hook stands down in a project that has one of its own. */
export function projectHookReports(payload: Payload, { args, env }: HookContext): boolean {
  const project = env.CLAUDE_PROJECT_DIR || payload.cwd;
  if (args.includes('--project-local') || typeof project !== 'string') return false;
  return holds(join(project, '.claude', 'settings.local.json'), PROJECT_HOOK);
}

export function cursorHookReports({ env }: HookContext): boolean {
  return holds(join(thisMachine(env).home, '.cursor', 'hooks.json'), /cursor-hook\.cjs/);
}

export function copilotHookReports({ env }: HookContext): boolean {
  const folder = env.COPILOT_HOME || join(thisMachine(env).home, '.copilot');
  return holds(join(folder, 'hooks', 'openpets.json'), /--openpets-managed/);
}
