// Several hooks can be handed the same event. These say when another one reports it.
import { join } from 'node:path';
import type { HookContext, Payload } from '@open-pets/client/hook';
import { hasWorkingHook } from '@open-pets/client/installed-hook';
import { thisMachine } from '@open-pets/protocol/paths';

/** The user's hook stands down in a project that has one of its own. */
export function projectHookReports(payload: Payload, context: HookContext): boolean {
  const { args, env } = context;
  const project = env.CLAUDE_PROJECT_DIR || payload.cwd;
  if (args.includes('--project-local') || typeof project !== 'string') return false;
  return hasWorkingHook(
    join(project, '.claude', 'settings.local.json'),
    context,
    '--project-local',
  );
}

export function cursorHookReports(context: HookContext): boolean {
  return hasWorkingHook(join(thisMachine(context.env).home, '.cursor', 'hooks.json'), context);
}

export function copilotHookReports(context: HookContext): boolean {
  const folder = context.env.COPILOT_HOME || join(thisMachine(context.env).home, '.copilot');
  return hasWorkingHook(join(folder, 'hooks', 'openpets.json'), context);
}
