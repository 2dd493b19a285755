import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, type CommandResult, runCommand } from '@open-pets/config';
import * as Effect from 'effect/Effect';
import { type Setup, attempt } from '../errors.ts';
import type { Context } from '../integration.ts';
import { type Bundle, sourcePath } from '../launch.ts';
import type { PartContext } from '../part.ts';
import { commandFor, programNotFound } from '../system/programs.ts';

/** Runs the agent's command to learn something. It must be one that changes nothing. */
export function askAgent(
  { id, machine, program }: PartContext,
  args: readonly string[],
  options?: Omit<Command, 'program' | 'args'>,
): Setup<CommandResult> {
  if (program) return runCommand(machine, commandFor(machine, program, args, options));
  return Effect.fail(programNotFound(id));
}

/** The text of a bundle, or of a file in one, for agents that need it in a folder of their own. */
export function readBundle(context: Context, bundle: Bundle, inside = ''): Setup<string> {
  return attempt(() => readFileSync(join(sourcePath(context, bundle), inside), 'utf8'));
}
