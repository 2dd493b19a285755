import { type Reporter, type SessionChange, createReporter } from '@open-pets/client';
import type { Payload } from '@open-pets/client/in-process';
import { type Machine, joinOn } from '@open-pets/protocol/paths';
import { isAlive } from '@open-pets/protocol/processes';
import { hubLogFile, sessionsFolder } from './folders.ts';
import { clientOf, wasLeft } from './hub-log.ts';
import { watchManifest } from './manifest.ts';

const CLIENT_CHECK_MS = 1_000;
const APPROVAL = 'approval';

export interface SessionOptions {
  machine: Machine;
  id: string;
  folder: unknown;
  pet?: string;
}

/** One session, from its first prompt until it ends or its user leaves it. */
export class Session {
  readonly #reporter: Reporter;
  readonly #isInHub: boolean;
  /** Set while the session is listed. */
  #stopWatching?: () => void;
  #pid?: number;
  #headless?: boolean;
  #isAsking = false;

  constructor(private readonly options: SessionOptions) {
    // Cline sets this for its hub, which has the variables of whichever terminal came first.
    this.#isInHub = options.machine.env.CLINE_NO_INTERACTIVE === '1';
    const { pet } = options;
    this.#reporter = createReporter({ agent: 'cline', pet, sharedProcess: this.#isInHub });
  }

  take(change: SessionChange, actor: unknown): void {
    if (change.kind === 'prompt' && actor === undefined) this.#stopWatching ??= this.#watch();
    this.#send(change, actor);
  }

  end(): Promise<void> {
    this.#send({ kind: 'end' });
    this.#stop();
    return this.#reporter.flush();
  }

  #send(change: SessionChange, actor?: unknown): void {
    if (!this.#stopWatching) return;
    const { id: session, folder } = this.options;
    const origin = { session, folder, pid: this.#pid, headless: this.#headless };
    this.#reporter.report({ ...change, ...origin, actor });
  }

  #watch(): () => void {
    const { machine, id } = this.options;
    const manifest = joinOn(machine, sessionsFolder(machine), id, `${id}.json`);
    const stopReading = watchManifest(manifest, (content) => this.#takeManifest(content));

    this.#pid = this.#isInHub ? undefined : process.pid;
    const timer = this.#isInHub ? this.#followClient() : undefined;
    return () => {
      stopReading();
      clearInterval(timer);
    };
  }

  /** A task that was handed to the hub, as with `cline --zen`, runs on alone and ends by itself. */
  #followClient(): NodeJS.Timeout | undefined {
    const { pid, isTerminal } = clientOf(hubLogFile(this.options.machine), this.options.id);
    if (this.#headless && !isTerminal) return undefined;
    this.#pid = pid;
    return setInterval(() => this.#checkClient(), CLIENT_CHECK_MS).unref();
  }

  #stop(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    this.#isAsking = false;
  }

  #takeManifest({ status, interactive }: Payload): void {
    this.#headless = interactive === false;
    const isAsking = status === 'pending';
    if (isAsking === this.#isAsking) return;
    this.#isAsking = isAsking;
    this.#send(
      isAsking
        ? { kind: 'wait', need: 'approval', wait: APPROVAL }
        : { kind: 'resume', wait: APPROVAL },
    );
  }

  #checkClient(): void {
    const { machine, id } = this.options;
    if (wasLeft(hubLogFile(machine), id)) return void this.end();
    if (this.#pid === undefined || isAlive(this.#pid)) return;
    // The host has seen the client die too, and keeps an outcome that the user has not seen.
    this.#stop();
    this.#reporter.release();
  }
}
