import { type Refusable, requestFailed } from '@open-pets/host';
import type { PluginSurface } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as Fiber from 'effect/Fiber';
import * as FiberSet from 'effect/FiberSet';
import type { Launch, News, Order, Report, RunId, ShellRequest } from './messages.ts';
import { type OpenDriver, type ShellLink, openShellLink } from './shell-link.ts';
import { type PluginThread, openThread } from './thread.ts';

export interface Run {
  readonly number: RunId;
  readonly launch: Launch;
  started: boolean;
  /** Ends when the plugin has started, or has failed to. */
  starting?: Fiber.Fiber<void>;
  surface?: PluginSurface;
}

export interface RunsListener {
  report(pluginId: string, report: Report): void;
  changed(): void;
  /** The state of the sessions and the pet, which a new thread is told before anything else. */
  news(): News[];
  openDriver: OpenDriver;
}

/**
 * The plugins that are running. Their worker thread exists only while at least one of them does.
 */
export const makeRuns = Effect.fnUntraced(function* (script: string, listener: RunsListener) {
  const fork = yield* FiberSet.makeRuntime();
  const byPlugin = new Map<string, Run>();
  /** A link outlasts its entry in `byPlugin`, since a plugin's `stop` may still move a pet. */
  const shellLinks = new Map<RunId, ShellLink>();
  /** Kept for the next thread, because a page reports its theme only once. */
  let theme: News | undefined;
  let thread: PluginThread | undefined;
  let lastRun = 0;

  const order = (pluginId: string, order: Order): Refusable<void> =>
    Effect.suspend(() => {
      const run = byPlugin.get(pluginId);
      return run && thread
        ? thread.order(run.number, order)
        : requestFailed('That plugin is not running.');
    });

  function closeThreadIfUnused(): void {
    if (byPlugin.size > 0 || !thread?.isIdle()) return;
    thread.close();
    thread = undefined;
  }

  const linkToShell = (run: RunId): Effect.Effect<unknown> =>
    Effect.map(
      openShellLink(listener.openDriver, run, (message) => thread?.tell(message)),
      (link) => shellLinks.set(run, link),
    );

  function unlinkFromShell(run: RunId): void {
    fork(shellLinks.get(run)?.close ?? Effect.void);
    shellLinks.delete(run);
  }

  function askShell(run: RunId, request: ShellRequest): void {
    fork(shellLinks.get(run)?.serve(request) ?? Effect.void);
  }

  function start(launch: Launch): void {
    if (!thread) {
      thread = openThread(script, { report: receive, shell: askShell, lost: recover });
      for (const news of listener.news().concat(theme ?? [])) thread.tell(news);
    }
    const run: Run = { number: ++lastRun, launch, started: false };
    byPlugin.set(launch.id, run);
    fork(linkToShell(run.number));
    run.starting = fork(
      // A start that fails is also reported as broken, so its error is not needed here.
      Effect.map(
        Effect.isSuccess(order(launch.id, { method: 'start', args: [launch] })),
        (started) => {
          run.started = started;
          closeThreadIfUnused();
          listener.changed();
        },
      ),
    );
  }

  /** A plugin that fails while it stops has stopped all the same. */
  const stop = Effect.fnUntraced(function* (pluginId: string) {
    const run = byPlugin.get(pluginId);
    byPlugin.delete(pluginId);
    if (run && thread) yield* Effect.ignore(thread.order(run.number, { method: 'stop', args: [] }));
    if (run) unlinkFromShell(run.number);
    closeThreadIfUnused();
  });

  function receive(number: RunId, report: Report): void {
    const run = [...byPlugin.values()].find((candidate) => candidate.number === number);
    if (!run) return;
    if (report.kind === 'surface') run.surface = report.surface;
    if (report.kind === 'broken') fork(stop(run.launch.id));
    listener.report(run.launch.id, report);
  }

  /**
   * After the thread has died, marks the plugin that caused it as broken and restarts the others.
   * If the cause is unknown, a restart would only fail again, so all are marked as broken.
   */
  function recover(culprit: RunId | undefined, reason: string): void {
    const runs = [...byPlugin.values()];
    thread = undefined;
    byPlugin.clear();
    for (const { number, launch } of runs) {
      unlinkFromShell(number);
      if (culprit === undefined || culprit === number)
        listener.report(launch.id, { kind: 'broken', reason });
      else start(launch);
    }
    listener.changed();
  }

  return {
    byPlugin,
    start,
    stop,
    order,
    tell(news: News): void {
      if (news.kind === 'theme') theme = news;
      thread?.tell(news);
    },
    awaitStart(pluginId: string): Effect.Effect<unknown> {
      const starting = byPlugin.get(pluginId)?.starting;
      return starting ? Fiber.await(starting) : Effect.void;
    },
  };
});
