import { createRequire } from 'node:module';
import { join } from 'node:path';
import { HostConfig } from '@open-pets/host';
import { findProgram } from '@open-pets/integration-sdk';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import type * as TerminalsBundle from './terminals.ts';

const makeFinder = Effect.gen(function* () {
  const { machine, dist } = yield* HostConfig;
  let loaded: TerminalsBundle.Terminals | undefined;

  function terminals(): TerminalsBundle.Terminals {
    if (loaded) return loaded;
    const path = join(dist, 'terminals.cjs');
    const { Terminals } = createRequire(path)(path) as typeof TerminalsBundle;
    // A host that was started at login has a short PATH.
    const pathOf = (name: string): string => findProgram({ machine, programs: {} }, name) ?? name;
    return (loaded = new Terminals(machine, pathOf));
  }

  return terminals;
});

/** Gives the code that looks at windows, which is loaded when it is first needed. */
export class TerminalFinder extends Context.Service<
  TerminalFinder,
  () => TerminalsBundle.Terminals
>()('TerminalFinder') {
  static readonly layer = Layer.effect(TerminalFinder, makeFinder);
}
