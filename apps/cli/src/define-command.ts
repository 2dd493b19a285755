import { statSync } from 'node:fs';
import { thisMachine } from '@open-pets/protocol/paths';
import { type Argument, Command, CommanderError, type Option } from 'commander';
import { COMMANDS, type CommandName } from './command-list.ts';
import { loadBundle } from './dist.ts';
import { printJson } from './output.ts';
import type * as OwnerCheck from './owner-check.ts';

const EXIT_FAILURE = 1;
const EXIT_USAGE = 2;
const COMMANDER_PREFIX = /^error: /;

/**
 * These write to the home folder, themselves or through a program that they start: an agent's
 * command may do so just to tell its version. `configure` and `remove` are checked as they plan.
 */
const WRITE_TO_HOME: readonly CommandName[] = [
  'start',
  'open',
  'setup',
  'doctor',
  'quiet',
  'pets',
  'install',
  'link',
  'remote',
  'plugin',
];

/** Whether the home folder is this user's own. Then the slow-loading owner check is not needed. */
export function ownsHome(): boolean {
  const uid = process.geteuid?.();
  try {
    return uid === undefined || statSync(thisMachine().home).uid === uid;
  } catch {
    // A home folder that cannot be looked at is reported by whatever first needs it.
    return true;
  }
}

/** The command line itself is wrong: exit code 2. Any other error is a failure: exit code 1. */
export class UsageError extends Error {}

export function withExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  ${example}`).join('\n');
  return command.addHelpText(
    'after',
    `\n${examples.length > 1 ? 'Examples' : 'Example'}:\n${lines}`,
  );
}

type AddSubcommand = (usage: string, summary: string, ...examples: string[]) => Command;

/** Gives a function that adds a command below `parent`. Each such command takes `--json`. */
export function subcommandsOf(parent: Command, defaultName?: string): AddSubcommand {
  return (usage, summary, ...examples) =>
    withExamples(parent.command(usage, { isDefault: usage === defaultName }), ...examples)
      .description(summary)
      .option('--json', 'print the result as JSON');
}

export interface Suggesting {
  suggestions?: readonly string[];
}

/** Gives shell completion some values to offer. Unlike `choices`, it refuses no other. */
export function suggesting<Taker extends Argument | Option>(
  taker: Taker,
  suggestions: readonly string[],
): Taker & Suggesting {
  return Object.assign(taker, { suggestions });
}

function report(error: unknown, wantsJson: boolean): void {
  // Commander has already printed the help, or what is wrong.
  const isPrinted = error instanceof CommanderError;
  if (isPrinted && error.exitCode === 0) return;
  const message = (error as Error).message.replace(COMMANDER_PREFIX, '');
  if (!isPrinted) process.stderr.write(`openpets: ${message}\n`);
  if (wantsJson) printJson({ ok: false, error: message });
  process.exitCode = isPrinted || error instanceof UsageError ? EXIT_USAGE : EXIT_FAILURE;
}

function pointToHelp(command: Command, words: string): void {
  command.showHelpAfterError(`Run "${words} --help" for its options and an example.`);
  for (const below of command.commands) pointToHelp(below, `${words} ${below.name()}`);
}

/** A command file's default export. */
export interface Launch {
  (args: string[]): Promise<void>;
  /** The options and arguments, for shell completion. */
  definition(): Promise<Command>;
}

/** Makes a command file's default export. An action fails by throwing an error that says what to do. */
export function defineCommand(name: CommandName, build: (command: Command) => unknown): Launch {
  async function definition(): Promise<Command> {
    const command = new Command(`openpets ${name}`)
      .description(`${COMMANDS[name]}.`)
      .configureOutput({
        outputError: (text, write) => write(text.replace(COMMANDER_PREFIX, 'openpets: ')),
      })
      .exitOverride();
    if (WRITE_TO_HOME.includes(name) && !ownsHome()) {
      command.hook('preAction', () =>
        loadBundle<typeof OwnerCheck>('owner-check.cjs').requireOwnHome(),
      );
    }
    await build(command);
    pointToHelp(command, command.name());
    return command;
  }

  async function launch(args: string[]): Promise<void> {
    // A reader such as `head` may close the pipe early.
    process.stdout.on('error', () => process.exit());
    try {
      await (await definition()).parseAsync(args, { from: 'user' });
    } catch (error) {
      report(error, args.includes('--json'));
    }
  }

  return Object.assign(launch, { definition });
}
