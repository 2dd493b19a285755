import * as Layer from 'effect/Layer';
import { confinePets } from './confinement.ts';
import { TerminalFinder } from './finder.ts';
import { watchWhatIsInView } from './in-view.ts';
import { Targets } from './targets.ts';

export { terminalHandlers } from './focus.ts';

export const terminalsLayer = Layer.provideMerge(
  Layer.mergeAll(Layer.effectDiscard(confinePets), Layer.effectDiscard(watchWhatIsInView)),
  Layer.mergeAll(TerminalFinder.layer, Targets.layer),
);
