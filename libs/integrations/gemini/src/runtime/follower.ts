// Where Gemini CLI's follower looks. `reader.ts` says what it finds there.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { callId } from '@open-pets/agent-events';
import type { FollowerHooks, FollowerMapping, Source } from '@open-pets/client/follower';
import { objectIn } from '@open-pets/client/hook';
import { requestIn } from './mapping.ts';
import { GeminiReader, MAIN } from './reader.ts';

export const geminiFollowerHooks: FollowerHooks<null> = {
  nodeHooks: ['SessionStart', 'Notification'],
  notedHooks: ['BeforeAgent', 'Notification', 'AfterAgent', 'SessionEnd'],
  noteOf(payload) {
    const { need, detail } = requestIn(payload) ?? {};
    const { command } = objectIn(payload.details);
    return { hook: String(payload.hook_event_name), need, detail, mark: callId('', { command }) };
  },

  start({ kind }, { transcript_path: path, session_id: id }) {
    if (kind !== 'start' && kind !== 'prompt') return undefined;
    if (typeof path !== 'string' || typeof id !== 'string' || !existsSync(path)) return undefined;
    const sources: Source[] = [
      // A resumed session is announced with a new file, and then goes on in its old one.
      { name: MAIN, folder: dirname(path), files: `*${basename(path).replace(/^.*-/, '-')}` },
      { name: 'subagents', folder: join(dirname(path), id), files: '*.jsonl' },
    ];
    return { sources, facts: null };
  },
};

export const geminiFollower: FollowerMapping<null> = {
  hooks: geminiFollowerHooks,
  read: (outlet) => new GeminiReader(outlet),
};
