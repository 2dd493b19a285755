// Where Codex's follower looks. `reader.ts` says what it finds there.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { FollowerHooks, FollowerMapping, Source } from '@open-pets/client/follower';
import { objectIn } from '@open-pets/client/hook';
import { hookParent, runsInTerminal } from './processes.ts';
import { CodexReader, type Facts, MAIN } from './reader.ts';
import { terminalsOf } from './terminals.ts';
import { commandMark } from './thread.ts';

/** The session file records neither a request nor its answer. */
const REQUEST = 'PermissionRequest';
const OTHER_ORIGINATOR = /^.*?"originator":"(?!codex-tui)/;

export const codexFollowerHooks: FollowerHooks<Facts> = {
  nodeHooks: ['SessionStart', REQUEST],
  notedHooks: [REQUEST],
  noteOf: ({ hook_event_name: hook, agent_id: subagent, tool_input: input }) => ({
    hook: String(hook),
    thread: typeof subagent === 'string' ? /^[\da-f-]{36}$/.exec(subagent)?.[0] : undefined,
    mark: commandMark(objectIn(input).command),
  }),

  start(_event, { transcript_path: path, session_id: session, cwd, source }, context) {
    if (typeof path !== 'string' || !existsSync(path)) return undefined;
    // The file is at sessions/YEAR/MONTH/DAY, below Codex's own folder.
    const sessionsFolder = join(path, '../../../..');
    const locks = join(sessionsFolder, '../thread-writer-locks');
    const lock = `${String(session)}.lock`;
    const sources: Source[] = [
      { name: MAIN, folder: dirname(path), files: basename(path) },
      { name: 'lock', folder: locks, files: lock, wasSeen: existsSync(join(locks, lock)) },
    ];
    const facts = { session: String(session), folder: String(cwd), sessionsFolder };
    const isNew = source === 'startup';
    const isFromApp = isNew && OTHER_ORIGINATOR.test(readFileSync(path, 'utf8'));
    const isInTerminal = runsInTerminal(context);
    return { sources, facts: { ...facts, locks, isNew, isFromApp, isInTerminal } };
  },
  hookParent,
};

export const codexFollower: FollowerMapping<Facts> = {
  hooks: codexFollowerHooks,
  read: (outlet, facts) => new CodexReader(outlet, facts),
  owners: terminalsOf,
};
