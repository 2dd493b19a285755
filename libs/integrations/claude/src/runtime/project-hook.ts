import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HookContext, Payload } from '@open-pets/client/hook';

/** Both flags within one JSON string. */
const PROJECT_HOOK =
  /--openpets-managed(?:\\.|[^"\\])*--project-local|--project-local(?:\\.|[^"\\])*--openpets-managed/;

/** The user's hook stands down in a project that has one of its own. */
export function leavesItToProjectHook(payload: Payload, { args, env }: HookContext): boolean {
  const project = env.CLAUDE_PROJECT_DIR || payload.cwd;
  if (args.includes('--project-local') || typeof project !== 'string') return false;
  try {
    return PROJECT_HOOK.test(readFileSync(join(project, '.claude', 'settings.local.json'), 'utf8'));
  } catch {
    return false;
  }
}
