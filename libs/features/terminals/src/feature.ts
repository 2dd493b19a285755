import * as Layer from 'effect/Layer';
import { confinePets } from './confinement.ts';
import { TerminalFinder } from './finder.ts';

export { terminalHandlers } from './focus.ts';

export const terminalsLayer = Layer.provideMerge(
  Layer.effectDiscard(confinePets),
  TerminalFinder.layer,
);
