import type { PluginSurface } from '@open-pets/protocol';
import type { Launch, News, Order, Report, RunId } from './messages.ts';
import { PluginThread } from './thread.ts';

export interface Run {
  readonly number: RunId;
  readonly launch: Launch;
  started: boolean;
  surface?: PluginSurface;
}

export interface RunsListener {
  report(pluginId: string, report: Report): void;
  changed(): void;
  /** What a new thread has to know first. */
  news(): News[];
}

/** The plugins that are running. There is a thread only while there is one. */
export class Runs {
  readonly byPlugin = new Map<string, Run>();
  #thread: PluginThread | undefined;
  #lastRun = 0;

  constructor(
    private readonly script: string,
    private readonly listener: RunsListener,
  ) {}

  start(launch: Launch): void {
    const run: Run = { number: ++this.#lastRun, launch, started: false };
    this.byPlugin.set(launch.id, run);
    const started = (this.#thread ?? this.#openThread()).order(run.number, {
      method: 'start',
      args: [launch],
    });
    // A start that fails is also reported as broken.
    void started
      .then(
        () => (run.started = true),
        () => undefined,
      )
      .then(() => {
        this.#closeIfUnused();
        this.listener.changed();
      });
  }

  /** A plugin that fails while it stops has stopped all the same. */
  async stop(pluginId: string): Promise<void> {
    const stopped = this.order(pluginId, { method: 'stop', args: [] });
    this.byPlugin.delete(pluginId);
    await stopped.catch(() => undefined);
    this.#closeIfUnused();
  }

  async order(pluginId: string, order: Order): Promise<void> {
    const run = this.byPlugin.get(pluginId);
    if (!run || !this.#thread) throw new Error('That plugin is not running.');
    await this.#thread.order(run.number, order);
  }

  tell(news: News): void {
    this.#thread?.tell(news);
  }

  #openThread(): PluginThread {
    const thread = new PluginThread(this.script, {
      report: (number, report) => this.#receive(number, report),
      lost: (culprit, reason) => this.#recover(culprit, reason),
    });
    for (const news of this.listener.news()) thread.tell(news);
    return (this.#thread = thread);
  }

  #closeIfUnused(): void {
    if (this.byPlugin.size > 0 || !this.#thread?.idle) return;
    this.#thread.close();
    this.#thread = undefined;
  }

  #receive(number: RunId, report: Report): void {
    const run = [...this.byPlugin.values()].find((candidate) => candidate.number === number);
    if (!run) return;
    if (report.kind === 'surface') run.surface = report.surface;
    if (report.kind === 'broken') void this.stop(run.launch.id);
    this.listener.report(run.launch.id, report);
  }

  /** Starts the others again. With nobody to blame they would only fail again, so all are broken. */
  #recover(culprit: RunId | undefined, reason: string): void {
    const runs = [...this.byPlugin.values()];
    this.#thread = undefined;
    this.byPlugin.clear();
    for (const { number, launch } of runs) {
      if (culprit === undefined || culprit === number) {
        this.listener.report(launch.id, { kind: 'broken', reason });
      } else this.start(launch);
    }
    this.listener.changed();
  }
}
