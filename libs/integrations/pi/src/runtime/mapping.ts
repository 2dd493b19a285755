import type { Reporter, SessionChange } from '@open-pets/client';
import { Inbox, type Payload, objectIn, toolEnd, toolStart } from '@open-pets/client/in-process';
import type { PiApi, PiContext } from './api.ts';
import { Run } from './run.ts';

/** After these the process lives on, and sends what is queued in its own time. */
const SESSION_CHANGES: readonly unknown[] = ['new', 'resume', 'fork', 'reload'];

function lastStopReason(messages: unknown): unknown {
  if (!Array.isArray(messages)) return undefined;
  const isAnswer = (message: unknown): boolean => objectIn(message).role === 'assistant';
  return objectIn(messages.findLast(isAnswer)).stopReason;
}

/** Reports a Pi session. `tool_call` is left alone, because Pi lets its handlers block the tool. */
export function watchSession(pi: PiApi, reporter: Reporter, greet: () => void): void {
  const { pid } = process;
  const origin = { session: `pi-${pid}`, folder: undefined as unknown, pid };
  const send = (change: SessionChange | undefined): void =>
    change && reporter.report({ ...change, ...origin });
  const run = new Run(send);
  const inbox = new Inbox();

  const handler = (handle: (event: Payload) => void) =>
    inbox.handler((event: unknown, context?: PiContext) => {
      origin.session = context?.sessionManager?.getSessionId() ?? origin.session;
      origin.folder = context?.cwd ?? origin.folder;
      handle(objectIn(event));
    });
  const on = (name: string, handle: (event: Payload) => void): void => pi.on(name, handler(handle));

  on('session_start', ({ reason }) => {
    send({ kind: 'start' });
    if (reason !== 'reload') greet();
  });
  on('agent_start', () => run.startAttempt());
  on('turn_start', () => send({ kind: 'progress' }));
  on('tool_execution_start', ({ toolName, toolCallId, args }) =>
    send(toolStart(toolName, toolCallId, objectIn(args).command)),
  );
  on('tool_execution_end', ({ toolCallId }) => send(toolEnd(toolCallId)));
  on('ui_prompt_start', ({ kind }) =>
    send({ kind: 'wait', need: kind === 'confirm' ? 'approval' : 'question' }),
  );
  // Between prompts there is no work for an answer to lead back to.
  on('ui_prompt_end', () => send({ kind: run.isUnderWay ? 'resume' : 'interrupted' }));
  on('turn_end', ({ message }) => (run.stopReason = objectIn(message).stopReason));
  on('agent_end', ({ messages }) => {
    run.stopReason = lastStopReason(messages) ?? run.stopReason;
    if (!pi.registerEntryRenderer) run.settleUnlessRetried();
  });
  on('agent_settled', ({ aborted }) => {
    if (aborted) run.stopReason = 'aborted';
    run.settle();
  });

  const shutDown = handler(({ reason }) => {
    run.abandon();
    if (reason !== 'reload') send({ kind: 'end' });
  });
  pi.on('session_shutdown', (event, context) => {
    shutDown(event, context);
    inbox.drain();
    // The reloaded extension reports the same session with a reporter of its own.
    if (objectIn(event).reason === 'reload') reporter.release();
    return SESSION_CHANGES.includes(objectIn(event).reason) ? undefined : reporter.flush();
  });
}
