import type { Setup } from '@open-pets/integration-sdk';
import {
  type Installation,
  RequestError,
  type Roster,
  loadRoster,
} from '@open-pets/integration-sdk/manage';
import { thisMachine } from '@open-pets/protocol/paths';
import { builtInIntegrations } from '@open-pets/registry';
import type { Command } from 'commander';
import * as Effect from 'effect/Effect';
import type { CommandName } from '../command-list.ts';
import { type Launch, UsageError, defineCommand } from '../define-command.ts';
import { DIST } from '../dist.ts';
import { explain } from './words.ts';

export const installation: Installation = { machine: thisMachine(), product: DIST };

/** Runs setup work, and throws its failure as the command line reports one. */
export async function perform<Value>(work: Setup<Value>): Promise<Value> {
  const result = await Effect.runPromise(Effect.result(work));
  if (result._tag === 'Success') return result.success;
  const Failure = result.failure instanceof RequestError ? UsageError : Error;
  throw new Failure(explain(result.failure));
}

/** A command whose flags and help depend on the integrations, the added ones included. */
export function defineSetupCommand(
  name: CommandName,
  build: (command: Command, roster: Roster) => void,
): Launch {
  return defineCommand(name, async (command) =>
    build(command, await perform(loadRoster(installation, builtInIntegrations))),
  );
}
