import { fileURLToPath } from 'node:url';
import type { Bundle } from '../launch.ts';
import type { Part, PartContext } from '../part.ts';
import { mappingFile } from '../runtime/mapping.ts';
import { type HooksOptions, commandHooks } from './hooks.ts';

export const MAPPED_HOOK: Bundle = { file: 'mapped-hook.cjs' };

export interface MappedHooksOptions extends Omit<HooksOptions, 'bundle'> {
  /** A CommonJS file that exports a `Mapping`. It is copied by itself, so it can require only Node. */
  mapping: URL;
}

/** Command hooks that need no bundle of their own, and so no build. For `bundled` mode only. */
export function mappedHooks({ id }: PartContext, options: MappedHooksOptions): Part {
  const mapping = { file: mappingFile(id), source: fileURLToPath(options.mapping) };
  const args = (event: string): string[] => ['--agent', id, ...(options.args?.(event) ?? [])];
  return {
    ...commandHooks({ ...options, bundle: MAPPED_HOOK, args }),
    bundles: [MAPPED_HOOK, mapping],
  };
}
