// Where Claude Code's follower looks. `reader.ts` says what it finds there.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { FollowerHooks, FollowerMapping, Source } from '@open-pets/client/follower';
import { thisMachine } from '@open-pets/protocol/paths';
import { ClaudeReader, ENDING_OF_HOOK, type Facts } from './reader.ts';

export const claudeFollowerHooks: FollowerHooks<Facts> = {
  nodeHooks: ['SessionStart'],
  notedHooks: [...ENDING_OF_HOOK.keys()],
  noteOf: (payload) => ({ hook: String(payload.hook_event_name) }),

  start({ pid }, { transcript_path: transcript, session_id: session }, { env }) {
    const folder = join(
      env.CLAUDE_CONFIG_DIR || join(thisMachine(env).home, '.claude'),
      'sessions',
    );
    const name = `${pid}.json`;
    if (typeof transcript !== 'string' || !existsSync(join(folder, name))) return undefined;

    const subagents = join(dirname(transcript), basename(transcript, '.jsonl'), 'subagents');
    // The status comes first, because it says whether the records that follow belong to a turn.
    const sources: Source[] = [
      { name: 'status', folder, files: name, isRewritten: true },
      { name: 'transcript', folder: dirname(transcript), files: basename(transcript) },
      { name: 'subagents', folder: subagents, files: '*.jsonl' },
    ];
    return { sources, facts: { session: String(session) } };
  },
};

export const claudeFollower: FollowerMapping<Facts> = {
  hooks: claudeFollowerHooks,
  read: (outlet, facts) => new ClaudeReader(outlet, facts),
};
