// Where Grok's follower looks. `reader.ts` says what it finds there.
import { join } from 'node:path';
import {
  type FollowerHooks,
  type FollowerMapping,
  type Source,
  sessionFolder,
} from '@open-pets/client/follower';
import { grokHome, notification } from './mapping.ts';
import { type Facts, GrokReader, LOG, SUMMARY, UPDATES, requestsIn } from './reader.ts';

export const grokFollowerHooks: FollowerHooks<Facts> = {
  // One process holds many sessions, and only the payload says which of them a note is for.
  nodeHooks: ['SessionStart', 'Notification', 'SessionEnd'],
  notedHooks: ['Notification', 'SessionEnd'],
  noteOf(payload) {
    const change = notification(payload);
    const asksApproval = change?.kind === 'wait' && change.need === 'approval' && !change.detail;
    const askedAt = asksApproval ? Date.parse(String(payload.timestamp)) : undefined;
    return { hook: String(payload.hook_event_name), askedAt };
  },

  start({ kind, session, at }, _payload, context) {
    const home = grokHome(context);
    const folder =
      (kind === 'start' || kind === 'prompt') && sessionFolder(join(home, 'sessions'), session);
    if (!folder) return undefined;
    const sources: Source[] = [
      { name: SUMMARY, folder, files: 'summary.json', isRewritten: true },
      { name: UPDATES, folder, files: 'updates.jsonl' },
      requestsIn(folder),
      { name: LOG, folder: join(home, 'logs'), files: 'unified.jsonl' },
    ];
    return { sources, facts: { session, folder, since: at } };
  },
};

export const grokFollower: FollowerMapping<Facts> = {
  hooks: grokFollowerHooks,
  read: (outlet, facts) => new GrokReader(outlet, facts),
};
