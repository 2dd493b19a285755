import type { Reporter } from '@open-pets/client';
import { Inbox, Lineage, type Payload, objectIn } from '@open-pets/client/in-process';
import {
  type Change,
  type Conversation,
  DONE,
  FAILED,
  changeOf,
  endTurn,
  startTurn,
} from './changes.ts';
import type { Options } from './options.ts';

/** The little of Cordis that we use. */
export interface CordisContext {
  on(name: string, listener: (...args: unknown[]) => void): unknown;
  effect(start: () => () => Promise<void>): unknown;
}

/** Reports DSH's sessions. It leaves out DSH's "waterfall" events, whose listeners can stop a tool. */
export function watchSessions(context: CordisContext, options: Options, reporter: Reporter): void {
  const headless = /--profile[ =]headless( |$)/.test(process.argv.join(' '));
  const inbox = new Inbox();
  const lineage = new Lineage();
  const conversations = new Map<string, Conversation>();

  function conversationOf(session: unknown, agentId?: unknown): Conversation | undefined {
    const header = objectIn(objectIn(session).header);
    const id = header.id ?? objectIn(session).id ?? agentId;
    if (typeof id !== 'string') return undefined;
    if (!conversations.has(id)) {
      if (header.origin === 'subagent') lineage.adopt(id, header.parentSession);
      conversations.set(id, { id, folder: header.cwd, inTurn: false, questions: new Set() });
    }
    return conversations.get(id);
  }

  function send(conversation: Conversation, change: Change | undefined): void {
    if (!change) return;
    conversation.isReported = true;
    const { id, folder } = conversation;
    const place = lineage.place(id);
    const speech = place.actor ? undefined : change.speech;
    reporter.report({ ...change, ...place, speech, folder, headless, pid: process.pid });
  }

  function close(conversation: Conversation): void {
    if (conversation.isReported) send(conversation, { kind: 'end' });
    conversations.delete(conversation.id);
    lineage.forget(conversation.id);
  }

  const onAgent = (name: string, map: (of: Conversation, status: unknown) => Change | undefined) =>
    context.on(
      name,
      inbox.handler((payload) => {
        const { agent, status } = objectIn(payload);
        const conversation = conversationOf(objectIn(agent).session, objectIn(agent).id);
        if (conversation) send(conversation, map(conversation, status));
      }),
    );
  const onSession = (name: string, handle: (of: Conversation, event: Payload) => void) =>
    context.on(
      name,
      inbox.handler((session, event) => {
        const conversation = conversationOf(session);
        if (conversation) handle(conversation, objectIn(event));
      }),
    );

  onAgent('agent/status', (conversation, status) => {
    if (status === 'running') return startTurn(conversation);
    return status === 'idle' ? endTurn(conversation, DONE) : undefined;
  });
  onAgent('agent/error', (conversation) => endTurn(conversation, FAILED));
  onSession('session/event', (of, event) => send(of, changeOf(of, event, options)));
  onSession('session/disposed', close);

  // A headless DSH exits a moment after its turn, with whatever is still unsent.
  context.effect(() => () => {
    inbox.drain();
    conversations.forEach(close);
    return reporter.flush();
  });
}
