// Hooks tell all there is to know of a session with a user. A headless run fires none at an API
// error, so it alone has a follower, which reads its transcript.
import { basename, dirname } from 'node:path';
import { classifyTool } from '@open-pets/agent-events';
import type { FollowerHooks, FollowerMapping, Outlet, Reader } from '@open-pets/client/follower';
import { listIn, objectIn } from '@open-pets/client/hook';

/** The run is one turn, and is over when its process is. Until then, a hook may block the stop. */
function readRun({ emit, setUnderstood }: Outlet): Reader {
  let hasStopped = false;
  let hasError = false;
  return {
    note({ hook }) {
      hasStopped = hook === 'Stop';
      if (hook === 'UserPromptSubmit') emit({ kind: 'progress' });
    },
    record(record, { isFirst, isOld }) {
      if (isFirst) setUnderstood(typeof record.sessionId === 'string');
      if (isOld) return;
      if (record.type === 'assistant') hasError = false;
      const { uiEvent } = objectIn(record.systemPayload);
      hasError ||= objectIn(uiEvent)['event.name'] === 'qwen-code.api_error';

      for (const { functionCall, functionResponse } of listIn(objectIn(record.message).parts)) {
        const { id, name, args } = objectIn(functionCall ?? functionResponse);
        const call = String(id);
        if (functionResponse) emit({ kind: 'tool-end', calls: [call] });
        else if (functionCall) {
          emit({ kind: 'tool-start', call, activity: classifyTool(name, objectIn(args).command) });
        }
      }
    },
    check: () => hasStopped || hasError,
    finish: () => emit({ kind: hasStopped ? 'done' : hasError ? 'failed' : 'interrupted' }),
  };
}

export const qwenFollowerHooks: FollowerHooks<null> = {
  nodeHooks: [],
  notedHooks: ['UserPromptSubmit', 'Stop'],
  noteOf: (payload) => ({ hook: String(payload.hook_event_name) }),

  start({ headless }, { transcript_path: path }) {
    if (!headless || typeof path !== 'string') return undefined;
    const sources = [{ name: 'transcript', folder: dirname(path), files: basename(path) }];
    return { sources, facts: null };
  },
};

export const qwenFollower: FollowerMapping<null> = {
  hooks: qwenFollowerHooks,
  read: readRun,
};
