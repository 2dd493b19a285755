// Hooks tell all there is to know of a session with a user. A headless run often exits before its
// last hook has run, so it alone has a follower, which reads the main agent's `wire.jsonl`.
import { classifyTool } from '@open-pets/agent-events';
import type {
  Change,
  FollowerHooks,
  FollowerMapping,
  Outlet,
  Reader,
} from '@open-pets/client/follower';
import { type Payload, objectIn } from '@open-pets/client/hook';
import { WIRE_FILE, wireFolder } from './wire.ts';

function changeIn({ type, reason, event }: Payload): Change | undefined {
  if (type === 'turn.prompt') return { kind: 'prompt' };
  if (type === 'turn.ended') {
    return {
      kind: reason === 'completed' ? 'done' : reason === 'failed' ? 'failed' : 'interrupted',
    };
  }
  const { type: step, toolCallId, name, args } = objectIn(event);
  const call = String(toolCallId);
  if (step === 'tool.result') return { kind: 'tool-end', calls: [call] };
  if (step !== 'tool.call') return undefined;
  return { kind: 'tool-start', call, activity: classifyTool(name, objectIn(args).command) };
}

/** It knows nothing of requests, so it reports only in the mode that makes none, as `-p` sets it. */
function readRun({ emit, setUnderstood }: Outlet, since: number): Reader {
  setUnderstood(false);
  emit({ kind: 'prompt' });
  return {
    record(record) {
      if (record.type === 'permission.set_mode') setUnderstood(record.mode === 'auto');
      if (Number(record.time) >= since) emit(changeIn(record));
    },
  };
}

export const kimiFollowerHooks: FollowerHooks<number> = {
  nodeHooks: ['SessionStart', 'UserPromptSubmit'],
  notedHooks: [],
  noteOf: (payload) => ({ hook: String(payload.hook_event_name) }),

  start({ headless, session, at }, _payload, context) {
    const folder = headless && wireFolder(session, context);
    if (!folder) return undefined;
    return { sources: [{ name: 'wire', folder, files: WIRE_FILE }], facts: at };
  },
};

export const kimiFollower: FollowerMapping<number> = {
  hooks: kimiFollowerHooks,
  read: readRun,
};
