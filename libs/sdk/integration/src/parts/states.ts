import { isAbsolute } from 'node:path';
import { type Bundle, recognise } from '../launch.ts';
import type { PartState } from '../part.ts';

/** The state of an entry of ours that is there. */
export function compared(place: string, isCurrent: boolean): PartState {
  return isCurrent
    ? { status: 'installed', reason: `In ${place}.` }
    : { status: 'needs-update', reason: `Out of date in ${place}.` };
}

/**
 * What an installed command was set up with, and the files that it needs. A program named in a
 * project's file is never taken up, since anyone may have committed it.
 */
export function readCommand(
  words: readonly string[],
  bundle: Bundle,
  inProject: boolean,
): Pick<PartState, 'choices' | 'targets' | 'startsNode'> {
  const found = recognise(words, bundle);
  const choices = found && inProject ? { ...found, node: undefined } : found;
  return {
    choices,
    startsNode: choices?.mode && words[0] === 'node' ? 'node' : choices?.node,
    targets: choices?.mode ? words.slice(0, 2).filter((word) => isAbsolute(word)) : [],
  };
}
