import { PluginRuntime, type Ports, toThrown } from '@open-pets/plugin-sdk/host';
import type { Move, PetPosture } from '@open-pets/protocol';
import type { Launch, Report, ShellRequest } from '../messages.ts';
import { wallClock } from './clock.ts';
import { type Sandbox, createSandbox } from './sandbox.ts';
import { readStorage, writeStorage } from './storage-file.ts';
import { createTransport } from './transport.ts';

const BUSY_MS_PER_MINUTE = 10_000;
const MAX_SURFACE_KIB = 256;

export interface Surroundings extends Pick<Ports, 'pets' | 'sessions' | 'system'> {
  report(report: Report): void;
  tellShell(request: ShellRequest): void;
  /** Tells the host's watchdog that the plugin's code is being entered, or has been left. */
  busy(busy: boolean): void;
  /** Asks for `flush` to be called soon. */
  changed(): void;
}

/** The plugin API with a sandbox, real time and a storage file around it. */
export class RunningPlugin {
  readonly runtime: PluginRuntime;
  readonly #openQuestions = new Map<number, (posture: PetPosture) => void>();
  #lastQuestion = 0;
  #sandbox: Sandbox | undefined;
  #savedRevision = 0;
  #reportedSurface = '';
  #reportedEvents = '';
  #minute = { began: 0, busyMs: 0 };

  constructor(
    private readonly launch: Launch,
    private readonly around: Surroundings,
  ) {
    this.runtime = new PluginRuntime(
      {
        ...launch,
        stored: readStorage(launch.storagePath),
        allowsHost: (host) => launch.hosts.includes(host),
        findAsset: (key) => launch.assets[key],
      },
      {
        ...around,
        clock: wallClock,
        askShell: (petId, move) => this.#askShell(petId, move),
        send: createTransport(),
        effect: (effect) =>
          effect.kind === 'habits' ? around.tellShell(effect) : around.report(effect),
        deliver: (json) => this.#enter(() => this.#sandbox?.deliver(json)),
      },
    );
  }

  async start(): Promise<void> {
    const { runtime, launch } = this;
    const sandbox = await createSandbox(runtime);
    this.#sandbox = sandbox;
    this.#enter(() => sandbox.load(launch.source, launch.entry));
    await runtime.start();
  }

  /** Saves what was stored, and only then tells the host what the plugin shows. */
  flush(): void {
    const { runtime } = this;
    const { revision, values } = runtime.storage;
    if (revision !== this.#savedRevision) {
      this.#savedRevision = revision;
      this.#metered(() => writeStorage(this.launch.storagePath, values));
    }

    const events = runtime.shellEvents();
    if (events.join() !== this.#reportedEvents) this.around.tellShell({ kind: 'listen', events });
    this.#reportedEvents = events.join();

    const surface = runtime.surface();
    const json = JSON.stringify(surface);
    if (json.length > MAX_SURFACE_KIB * 1024) {
      runtime.fail(`Its bubbles, commands and forms hold more than ${MAX_SURFACE_KIB} KiB.`);
    }
    if (runtime.ended || json === this.#reportedSurface) return;
    this.#reportedSurface = json;
    this.around.report({ kind: 'surface', surface });
  }

  shellAnswered(question: number, posture: PetPosture): void {
    this.#openQuestions.get(question)?.(posture);
    this.#openQuestions.delete(question);
  }

  #askShell(petId: string, move?: Move): Promise<PetPosture> {
    const question = ++this.#lastQuestion;
    this.around.tellShell({ kind: 'question', question, petId, move });
    return new Promise((resolve) => this.#openQuestions.set(question, resolve));
  }

  #enter(work: () => void): void {
    this.around.busy(true);
    this.#metered(work);
    this.around.busy(false);
  }

  /** Stops the plugin when `work` fails, or when it has had more than its share of the thread. */
  #metered(work: () => void): void {
    const began = performance.now();
    if (began - this.#minute.began > 60_000) this.#minute = { began, busyMs: 0 };
    try {
      work();
    } catch (error) {
      this.runtime.fail(toThrown(error).message);
    }
    this.#minute.busyMs += performance.now() - began;
    if (this.#minute.busyMs > BUSY_MS_PER_MINUTE) {
      this.runtime.fail(`It was busy for more than ${BUSY_MS_PER_MINUTE / 1000} s in a minute.`);
    }
  }
}
