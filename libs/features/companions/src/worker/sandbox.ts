import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Bridge, toThrown } from '@open-pets/plugin-sdk/host';
import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import { CappedMemory, MEMORY_MIB, createEngine } from './engine.ts';

const TURN_MS = 2000;

const guestScript = readFileSync(join(__dirname, 'guest.js'), 'utf8');

export interface Sandbox {
  /** Both methods run the plugin until it has nothing left to do, or has to be stopped. */
  load(source: string, file: string): void;
  deliver(json: string): void;
}

interface Owner {
  /** The plugin's only way to reach anything outside its sandbox. */
  bridge: Bridge;
  readonly ended: boolean;
  fail(reason: string): void;
}

function installGuest(context: QuickJSContext, bridge: Bridge): QuickJSHandle {
  const call = context.newFunction('bridge', (method, params) =>
    context.newString(bridge(context.getString(method), context.getString(params))),
  );
  context.setProp(context.global, 'bridge', call);
  context.unwrapResult(context.evalCode(guestScript, 'openpets', { type: 'module' }));
  const guest = context.getProp(context.global, 'guest');
  context.unwrapResult(context.evalCode('delete globalThis.guest'));
  return guest;
}

/** A syntax error is no use without its place, which QuickJS gives beside the message. */
function describe(error: unknown): string {
  const { name, message } = toThrown(error);
  const { fileName, lineNumber } = Object(Object(error).cause) as Record<string, unknown>;
  const place = name === 'SyntaxError' && fileName ? ` (${fileName}:${lineNumber})` : '';
  return `It threw ${name}: ${message}${place}`;
}

/** One plugin's engine, with `ctx` in place and its time and memory capped. */
export async function createSandbox(owner: Owner): Promise<Sandbox> {
  const memory = new CappedMemory();
  let deadline = Infinity;

  /**
   * Also runs before each call out of the sandbox, so that a plugin is stopped for passing a cap,
   * and not for some error that followed from it.
   */
  function mustStop(): boolean {
    if (memory.exhausted) owner.fail(`It used more than ${MEMORY_MIB} MiB of memory.`);
    if (performance.now() > deadline)
      owner.fail(`It ran for more than ${TURN_MS / 1000} s without a pause.`);
    return owner.ended;
  }

  const context = await createEngine(memory, mustStop);
  const guest = installGuest(context, (method, params) => {
    mustStop();
    return owner.bridge(method, params);
  });

  function turn(method: string, makeArgument: () => QuickJSHandle): void {
    deadline = performance.now() + TURN_MS;
    try {
      const argument = makeArgument();
      context.unwrapResult(context.callMethod(guest, method, [argument])).dispose();
      argument.dispose();
      context.unwrapResult(context.runtime.executePendingJobs());
      mustStop();
    } catch (error) {
      if (!mustStop()) owner.fail(describe(error));
    }
    deadline = Infinity;
  }

  return {
    load: (source, file) =>
      turn('setEntry', () =>
        context.unwrapResult(context.evalCode(source, file, { type: 'module' })),
      ),
    deliver: (json) => turn('deliver', () => context.newString(json)),
  };
}
