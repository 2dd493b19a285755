import type { Report, SessionChange } from '@open-pets/client';
import { Inbox, type Payload, objectIn, toolEnd, toolStart } from '@open-pets/client/in-process';
import type { Need } from '@open-pets/protocol';
import { Conversations } from './conversations.ts';

type Hook = (input?: unknown, output?: unknown) => Promise<void>;

export type Hooks = Record<
  'event' | 'chat.message' | 'tool.execute.before' | 'tool.execute.after' | 'dispose',
  Hook
>;

function wait(need: Need, { id, tool }: Payload): SessionChange {
  return { kind: 'wait', need, wait: id as string, call: objectIn(tool).callID as string };
}

function onStatus(all: Conversations, id: string, { type }: Payload): void {
  if (type === 'idle') return all.finishTurn(id);
  if (type !== 'busy' && type !== 'retry') return;
  // Only the user's abort leads from the pause before a retry straight to idle.
  all.expectEnding(id, type === 'retry' ? 'interrupted' : 'done');
  all.send(id, { kind: 'progress', detail: type === 'retry' ? 'retrying' : undefined });
}

function onError(all: Conversations, id: string, { name }: Payload): void {
  // OpenCode usually compacts an overflowing conversation and carries on.
  if (name === 'ContextOverflowError') return all.expectEnding(id, 'failed');
  all.finishTurn(id, name === 'MessageAbortedError' ? 'interrupted' : 'failed');
}

function onEvent(all: Conversations, type: unknown, properties: Payload): void {
  const info = objectIn(properties.info);
  const part = objectIn(properties.part);
  const id = properties.sessionID ?? part.sessionID ?? info.id;
  if (typeof id !== 'string') return;

  switch (type) {
    case 'session.created':
      all.lineage.adopt(id, info.parentID);
      return all.send(id, { kind: info.parentID ? 'subagent-start' : 'start' });
    case 'session.updated':
      return all.lineage.adopt(id, info.parentID);
    case 'session.deleted':
      return all.close(id);
    case 'session.status':
      return onStatus(all, id, objectIn(properties.status));
    case 'session.idle':
      return all.finishTurn(id);
    case 'session.error':
      return onError(all, id, objectIn(properties.error));
    case 'permission.asked':
      return all.send(id, wait('approval', properties));
    case 'question.asked':
      return all.send(id, wait('question', properties));
    case 'permission.replied':
    case 'question.replied':
    case 'question.rejected':
      // A refusal stops the turn, unless the model is called again.
      if (properties.reply === 'reject' || type === 'question.rejected') {
        all.expectEnding(id, 'interrupted');
      }
      return all.send(id, { kind: 'resume', wait: properties.requestID as string });
    case 'message.part.updated':
      // A tool that fails gets no `tool.execute.after`.
      if (objectIn(part.state).status === 'error') all.send(id, toolEnd(part.callID));
  }
}

/** OpenCode's hooks. They read their arguments and change nothing in them. */
export function createHooks(report: (report: Report) => void): Hooks {
  const all = new Conversations(report);
  const inbox = new Inbox();

  const hook = (handle: (input: Payload, output: Payload) => void): Hook => {
    const enqueue = inbox.handler(handle);
    return async (input, output) => enqueue(objectIn(input), objectIn(output));
  };
  const sessionHook = (handle: (id: string, input: Payload, output: Payload) => void): Hook =>
    hook((input, output) => {
      if (typeof input.sessionID === 'string') handle(input.sessionID, input, output);
    });

  return {
    event: hook(({ event }) => {
      const { type, properties } = objectIn(event);
      onEvent(all, type, objectIn(properties));
    }),
    'chat.message': sessionHook((id) => {
      // A message typed during a turn is queued, and must not end that turn's tools and waits.
      if (all.isInTurn(id)) return;
      all.expectEnding(id, 'done');
      all.send(id, { kind: 'prompt' });
    }),
    'tool.execute.before': sessionHook((id, { tool, callID }, output) => {
      const args = objectIn(output.args);
      // A task from an earlier run is taken up again with no `session.created`.
      if (tool === 'task') all.lineage.adopt(args.task_id, id);
      all.send(id, toolStart(tool, callID, args.command));
    }),
    'tool.execute.after': sessionHook((id, { callID }) => all.send(id, toolEnd(callID))),
    async dispose() {
      inbox.drain();
      all.closeAll();
    },
  };
}
