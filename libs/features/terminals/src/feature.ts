import { createRequire } from 'node:module';
import { join } from 'node:path';
import { HostConfig } from '@open-pets/host';
import { findProgram } from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';
import { confinePets } from './confinement.ts';
import { focusMethod } from './focus.ts';
import type * as TerminalsBundle from './windows/terminals.ts';

export const terminalsFeature = Effect.gen(function* () {
  const { machine, dist } = yield* HostConfig;
  let loaded: TerminalsBundle.Terminals | undefined;

  function terminals(): TerminalsBundle.Terminals {
    if (loaded) return loaded;
    const path = join(dist, 'terminals.cjs');
    const { Terminals } = createRequire(path)(path) as typeof TerminalsBundle;
    // A host that was started at login has a short PATH.
    const tmuxProgram = (): string => findProgram({ machine, programs: {} }, 'tmux') ?? 'tmux';
    return (loaded = new Terminals(machine, tmuxProgram));
  }

  yield* focusMethod(terminals);
  yield* confinePets(terminals);
});
