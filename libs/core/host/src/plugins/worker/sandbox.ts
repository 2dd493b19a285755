import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import releaseBuild from '@jitl/quickjs-wasmfile-release-sync';
import { type Bridge, toThrown } from '@open-pets/plugin-sdk/host';
import {
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
  newQuickJSWASMModuleFromVariant,
  newVariant,
} from 'quickjs-emscripten-core';

const MEMORY_MIB = 64;
const STACK_BYTES = 256 * 1024;
const TURN_MS = 2000;
const PAGES_PER_MIB = 16;
/** What the engine's build starts with. Pages that are never touched cost nothing. */
const INITIAL_MIB = 16;

const wasmModule = new WebAssembly.Module(readFileSync(join(__dirname, 'quickjs.wasm')));
const guestScript = readFileSync(join(__dirname, 'guest.js'), 'utf8');

/** Remembers being asked for too much, since a plugin can catch the error that it gets. */
class CappedMemory extends WebAssembly.Memory {
  exhausted = false;

  constructor() {
    super({ initial: INITIAL_MIB * PAGES_PER_MIB, maximum: MEMORY_MIB * PAGES_PER_MIB });
  }

  override grow(pages: number): number {
    try {
      return super.grow(pages);
    } catch (error) {
      this.exhausted = true;
      throw error;
    }
  }
}

/**
 * One plugin's QuickJS, in a WebAssembly instance of its own. That caps its memory exactly, and
 * frees all of it when this object is dropped, whatever state the plugin left it in.
 */
export class Sandbox {
  readonly #context: QuickJSContext;
  #guest: QuickJSHandle;
  #deadline = Infinity;

  static async create(isEnded: () => boolean): Promise<Sandbox> {
    const wasmMemory = new CappedMemory();
    const variant = newVariant(releaseBuild, { wasmModule, wasmMemory });
    return new Sandbox(await newQuickJSWASMModuleFromVariant(variant), wasmMemory, isEnded);
  }

  private constructor(
    engine: QuickJSWASMModule,
    private readonly memory: CappedMemory,
    private readonly isEnded: () => boolean,
  ) {
    const runtime = engine.newRuntime();
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => this.#mustStop());
    this.#context = runtime.newContext();
    this.#guest = this.#context.undefined;
  }

  /** Sets up `ctx` over the bridge, which is all that the plugin has of the outside. */
  connect(bridge: Bridge): void {
    const context = this.#context;
    const call = context.newFunction('bridge', (method, params) =>
      context.newString(bridge(context.getString(method), context.getString(params))),
    );
    context.setProp(context.global, 'bridge', call);
    context.unwrapResult(context.evalCode(guestScript, 'openpets', { type: 'module' }));
    this.#guest = context.getProp(context.global, 'guest');
    context.unwrapResult(context.evalCode('delete globalThis.guest'));
  }

  load(source: string, file: string): void {
    this.#turn(() => {
      const exported = this.#context.evalCode(source, file, { type: 'module' });
      this.#callGuest('setEntry', this.#context.unwrapResult(exported));
    });
  }

  deliver(json: string): void {
    this.#turn(() => this.#callGuest('deliver', this.#context.newString(json)));
  }

  #callGuest(method: string, argument: QuickJSHandle): void {
    const context = this.#context;
    context.unwrapResult(context.callMethod(this.#guest, method, [argument])).dispose();
    argument.dispose();
  }

  /** Which of its caps the plugin has passed. */
  overrun(): string | undefined {
    if (this.memory.exhausted) return `It used more than ${MEMORY_MIB} MiB of memory.`;
    if (performance.now() <= this.#deadline) return undefined;
    return `It ran for more than ${TURN_MS / 1000} s without a pause.`;
  }

  #mustStop(): boolean {
    return this.isEnded() || this.overrun() !== undefined;
  }

  /** Runs the plugin until it has nothing left to do. Throws why it has to be stopped. */
  #turn(enter: () => void): void {
    const { runtime } = this.#context;
    let failure: string | undefined;
    this.#deadline = performance.now() + TURN_MS;
    try {
      enter();
      // In small batches: promises can keep each other going without one long piece of code.
      while (runtime.hasPendingJob() && !this.#mustStop()) {
        this.#context.unwrapResult(runtime.executePendingJobs(100));
      }
    } catch (error) {
      const { name, message } = toThrown(error);
      failure = `It threw ${name}: ${message}`;
    }
    failure = this.overrun() ?? failure;
    this.#deadline = Infinity;
    if (failure) throw new Error(failure);
  }
}
