import type { Reporter } from '@open-pets/client';
import { type PiApi, SessionWatcher } from '@open-pets/pi-runtime';

/** After these the process lives on, and sends what is queued in its own time. */
const SESSION_CHANGES: readonly unknown[] = ['new', 'resume', 'fork', 'reload'];

/** Reports a Pi session. */
export function watchSession(pi: PiApi, reporter: Reporter, greet: () => void): void {
  const watcher = new SessionWatcher(pi, reporter.report);
  const { run } = watcher;

  watcher.on('session_start', ({ reason }) => {
    watcher.send({ kind: 'start' });
    if (reason !== 'reload') greet();
  });
  watcher.on('ui_prompt_start', ({ kind }) =>
    watcher.send({ kind: 'wait', need: kind === 'confirm' ? 'approval' : 'question' }),
  );
  // A dialog that closes between prompts has no work to resume, so the session goes back to idle.
  watcher.on('ui_prompt_end', () =>
    watcher.send({ kind: run.isUnderWay ? 'resume' : 'interrupted' }),
  );
  watcher.on('agent_end', () => {
    if (!pi.registerEntryRenderer) run.settleUnlessRetried();
  });
  watcher.on('agent_settled', ({ aborted }) => {
    if (aborted) run.stopReason = 'aborted';
    run.settle();
  });

  watcher.onShutdown(
    ({ reason }) => (reason === 'reload' ? run.abandon() : watcher.end()),
    ({ reason }) => {
      // The reloaded extension reports the same session with a reporter of its own.
      if (reason === 'reload') reporter.release();
      return SESSION_CHANGES.includes(reason) ? undefined : reporter.flush();
    },
  );
}
