import type { PetState } from '@open-pets/plugin-sdk';
import { PluginRuntime, toThrown } from '@open-pets/plugin-sdk/host';
import type { SessionRow } from '@open-pets/protocol';
import type { Launch, Report } from '../messages.ts';
import { wallClock } from './clock.ts';
import { type Sandbox, createSandbox } from './sandbox.ts';
import { readStorage, writeStorage } from './storage-file.ts';

const BUSY_MS_PER_MINUTE = 10_000;
const MAX_SURFACE_KIB = 256;

export interface Surroundings {
  pet(): PetState;
  sessions(): readonly SessionRow[];
  report(report: Report): void;
  /** Tells the host's watchdog that the plugin's code is being entered, or has been left. */
  busy(busy: boolean): void;
  /** Asks for `flush` to be called soon. */
  changed(): void;
}

/** The plugin API with a sandbox, real time and a storage file around it. */
export class RunningPlugin {
  readonly runtime: PluginRuntime;
  #sandbox: Sandbox | undefined;
  #savedRevision = 0;
  #reportedSurface = '';
  #minute = { began: 0, busyMs: 0 };

  constructor(
    private readonly launch: Launch,
    private readonly around: Surroundings,
  ) {
    this.runtime = new PluginRuntime(
      {
        ...launch,
        stored: readStorage(launch.storagePath),
        findAsset: (key) => launch.assets[key],
      },
      {
        ...around,
        clock: wallClock,
        effect: around.report,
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

    const surface = runtime.surface();
    const json = JSON.stringify(surface);
    if (json.length > MAX_SURFACE_KIB * 1024) {
      runtime.fail(`Its bubbles, commands and forms hold more than ${MAX_SURFACE_KIB} KiB.`);
    }
    if (runtime.ended || json === this.#reportedSurface) return;
    this.#reportedSurface = json;
    this.around.report({ kind: 'surface', surface });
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
