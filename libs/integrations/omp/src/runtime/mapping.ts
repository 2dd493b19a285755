import type { Reporter } from '@open-pets/client';
import { type PiApi, SessionWatcher } from '@open-pets/pi-runtime';

function watchWaits(watcher: SessionWatcher): void {
  watcher.on('tool_execution_start', ({ toolName, toolCallId }) => {
    if (toolName !== 'ask') return;
    watcher.send({ kind: 'wait', need: 'question', call: toolCallId as string });
  });
  watcher.on('tool_approval_requested', ({ toolCallId }) => {
    const call = toolCallId as string;
    watcher.send({ kind: 'wait', need: 'approval', wait: call, call });
  });
  watcher.on('tool_approval_resolved', ({ toolCallId }) =>
    watcher.send({ kind: 'resume', wait: toolCallId as string }),
  );
}

function watchEndings(watcher: SessionWatcher): void {
  const { run } = watcher;
  watcher.on('agent_end', ({ willContinue }) => {
    if (!willContinue) run.settle();
  });
  watcher.on('auto_retry_start', () => watcher.send({ kind: 'progress', detail: 'retrying' }));
  // Esc in the pause before a retry fires no `agent_end`, since no attempt is running.
  watcher.on('auto_retry_end', ({ success, finalError }) => {
    if (success) return;
    run.stopReason = finalError === 'Retry cancelled' ? 'aborted' : 'error';
    run.settle();
  });
}

/**
 * Gives the function that oh-my-pi calls once for its main session, and once more for each subagent.
 * A subagent is a session with no interface that starts beside the main one.
 */
export function watchSessions(reporter: Reporter): (omp: PiApi) => void {
  let main: SessionWatcher | undefined;

  return (omp) => {
    let parentSession: string | undefined;
    const watcher: SessionWatcher = new SessionWatcher(omp, (report) => {
      if (parentSession === undefined) return reporter.report(report);
      const subagent = { session: parentSession, actor: report.session };
      reporter.report({ ...report, ...subagent, folder: undefined, headless: undefined });
    });

    watcher.on('session_start', (_event, context) => {
      if (main && main !== watcher && context?.mode === 'print') parentSession = main.session;
      else main = watcher;
      watcher.send({ kind: 'start' });
    });
    for (const change of ['session_switch', 'session_branch']) {
      watcher.on(change, () => watcher.send({ kind: 'start' }));
    }
    watchWaits(watcher);
    watchEndings(watcher);
    watcher.onShutdown(
      () => {
        watcher.end();
        if (main === watcher) main = undefined;
      },
      () => (parentSession === undefined ? reporter.flush() : undefined),
    );
  };
}
