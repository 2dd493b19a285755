// Where Copilot CLI's follower looks. `reader.ts` says what it finds there.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { FollowerHooks, FollowerMapping } from '@open-pets/client/follower';
import { flagValue } from '@open-pets/client/hook';
import { copilotHome } from './mapping.ts';
import { CopilotReader, type Facts } from './reader.ts';
import { WORKSPACE } from './workspace.ts';

export const copilotFollowerHooks: FollowerHooks<Facts> = {
  nodeHooks: ['sessionStart'],
  // Copilot records its hooks in the session's file, along with everything else.
  notedHooks: [],
  noteOf: (_payload, { args }) => ({ hook: flagValue(args, '--event') ?? '' }),

  start({ kind, session, headless = false, at }, _payload, context) {
    const folder = join(copilotHome(context), 'session-state', session);
    if ((kind !== 'start' && kind !== 'prompt') || !existsSync(folder)) return undefined;
    const sources = [
      { name: 'events', folder, files: 'events.jsonl' },
      { name: WORKSPACE, folder, files: 'workspace.yaml', isRewritten: true },
    ];
    return { sources, facts: { hookTime: at, isUnattended: headless } };
  },
};

export const copilotFollower: FollowerMapping<Facts> = {
  hooks: copilotFollowerHooks,
  read: (outlet, facts) => new CopilotReader(outlet, facts),
};
