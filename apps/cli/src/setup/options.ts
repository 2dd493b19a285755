import type { Context, Flag } from '@open-pets/integration-sdk';
import type { Roster } from '@open-pets/integration-sdk/manage';
import { COMMAND_MODES } from '@open-pets/protocol';
import { Argument, type Command, Option } from 'commander';
import { UsageError, suggesting } from '../define-command.ts';
import type { Consent } from './prompts.ts';

/** The flags of every command that writes. */
export interface WriteOptions extends Consent {
  dryRun?: boolean;
  diff?: boolean;
  followSymlinks?: boolean;
}

export function withWriteOptions(command: Command): Command {
  return command
    .option('-y, --yes', 'apply the preview without asking')
    .option('--dry-run', 'show the preview and change nothing')
    .option('--diff', 'show the lines that change, which a preview of one agent always does')
    .option('--follow-symlinks', 'write through a link of yours to its real file')
    .option('--json', 'print one JSON value, and never ask');
}

export function withScopeOptions(command: Command): Command {
  return command
    .option('-g, --global', 'user scope, for an agent that takes project scope by default')
    .option('--cwd <folder>', 'the project, when it is not the working folder');
}

export function withAgent(command: Command, { integrations }: Roster): Command {
  const ids = integrations.map(({ id }) => id);
  return command
    .addArgument(suggesting(new Argument('[id]', 'the same as --agent'), ids))
    .addOption(suggesting(new Option('--agent <id>', `one of: ${ids.join(', ')}`), ids));
}

/** The id that was given, as the argument or with `--agent`. */
export function agentOf(id: string | undefined, { agent }: { agent?: string }): string | undefined {
  if (id && agent && id !== agent) throw new UsageError(`Name one agent: ${id} or ${agent}.`);
  return id ?? agent;
}

export function programOption(): Option {
  return new Option('--program <path>', "where the agent's command is; remembered, '' forgets");
}

export function modeOption(): Option {
  const description =
    "what the agent runs: our copy at a stable path (the default), this installation's files, or a pinned npm package";
  return new Option('--mode <mode>', description).choices(COMMAND_MODES);
}

/** Adds the flags that integrations bring, and returns a reader of those that were given. */
export function addAgentFlags(
  command: Command,
  { integrations }: Roster,
  isWanted: (flag: Flag) => boolean = () => true,
): () => Context['flags'] {
  const added = new Map<string, Option>();
  for (const { name, value, description } of integrations.flatMap(({ flags }) =>
    flags.filter(isWanted),
  )) {
    if (command.options.some(({ long }) => long === `--${name}`)) continue;
    const owners = integrations.filter(({ flags }) => flags.some((flag) => flag.name === name));
    const option = new Option(
      value ? `--${name} <${value.toLowerCase()}>` : `--${name}`,
      `${owners.map(({ id }) => id).join(', ')}: ${description}`,
    );
    command.addOption(option);
    added.set(name, option);
  }
  return () => {
    const values = [...added].map(([name, option]) => [
      name,
      command.getOptionValue(option.attributeName()),
    ]);
    return Object.fromEntries(
      values.filter(([, value]) => value !== undefined),
    ) as Context['flags'];
  };
}
