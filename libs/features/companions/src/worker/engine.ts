import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import releaseBuild from '@jitl/quickjs-wasmfile-release-sync';
import {
  type QuickJSContext,
  newQuickJSWASMModuleFromVariant,
  newVariant,
} from 'quickjs-emscripten-core';

export const MEMORY_MIB = 64;
/** What the engine's build starts with. Pages that are never touched cost nothing. */
const INITIAL_MIB = 16;
const PAGES_PER_MIB = 16;
const STACK_BYTES = 256 * 1024;

// Optimizing QuickJS's interpreter would cost the host more memory than all its plugins do.
setFlagsFromString('--liftoff-only');
const compiled = new WebAssembly.Module(readFileSync(join(__dirname, 'quickjs.wasm')));

/**
 * Records that the plugin asked for too much memory, because the plugin can catch the error that it
 * gets.
 */
export class CappedMemory extends WebAssembly.Memory {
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

/** Runs `after` each time that the engine has called out. */
function followCalls(imports: WebAssembly.Imports, after: () => void): void {
  for (const group of Object.values(imports)) {
    for (const [name, imported] of Object.entries(group)) {
      if (typeof imported !== 'function') continue;
      group[name] = (...args: unknown[]): unknown => {
        const result: unknown = imported(...args);
        after();
        return result;
      };
    }
  }
}

/**
 * A QuickJS in a WebAssembly instance of its own, which is freed whole when it is dropped.
 *
 * Code that `mustStop` is ended by throwing through the instance, which is then beyond use.
 * QuickJS's own interrupt is not enough: a promise turns it into a rejection, and the loop goes on.
 */
export async function createEngine(
  wasmMemory: CappedMemory,
  mustStop: () => boolean,
): Promise<QuickJSContext> {
  let interrupted = false;
  const variant = newVariant(releaseBuild, {
    wasmMemory,
    emscriptenModule: {
      instantiateWasm(imports: WebAssembly.Imports, onSuccess) {
        followCalls(imports, () => {
          if (interrupted) throw new Error('The plugin was stopped.');
        });
        const instance = new WebAssembly.Instance(compiled, imports);
        onSuccess(instance);
        return instance.exports;
      },
    },
  });
  const runtime = (await newQuickJSWASMModuleFromVariant(variant)).newRuntime();
  runtime.setMaxStackSize(STACK_BYTES);
  runtime.setInterruptHandler(() => (interrupted = mustStop()));
  return runtime.newContext();
}
