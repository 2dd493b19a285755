// What may come next on a command line, read from the definitions that also parse it.
import { createClient } from '@open-pets/client';
import { stateWords } from '@open-pets/protocol';
import type { Argument, Command, Option } from 'commander';
import { COMMANDS } from '../command-list.ts';
import type { Launch, Suggesting } from '../define-command.ts';
import { loadBundle } from '../dist.ts';

/** The shell waits for the answer, so a frozen host must not hold it up for long. */
const HOST_TIMEOUT_MS = 500;

export interface Candidate {
  word: string;
  summary?: string;
}

/** Where the words so far have led. */
interface Place {
  command: Command;
  operands: number;
  /** The option whose value comes next. */
  awaiting?: Option;
}

async function sessionLabels(): Promise<Candidate[]> {
  const client = createClient({ localOnly: true, timeoutMs: HOST_TIMEOUT_MS });
  const rows = await client.sessions().catch(() => []);
  return rows.map((row) => ({ word: row.label, summary: `${row.agentName}, ${stateWords(row)}` }));
}

async function valuesOf(taker: (Argument | Option) & Suggesting): Promise<Candidate[]> {
  if (taker.name() === 'session') return sessionLabels();
  return (taker.argChoices ?? taker.suggestions ?? []).map((word) => ({ word }));
}

function placeAfter({ command, operands, awaiting }: Place, word: string): Place {
  if (awaiting) return { command, operands };
  if (word.startsWith('-')) {
    const option = command.options.find(({ long, short }) => word === long || word === short);
    return { command, operands, awaiting: option?.required ? option : undefined };
  }
  const below = command.commands.find((each) => [each.name(), ...each.aliases()].includes(word));
  return below ? { command: below, operands: 0 } : { command, operands: operands + 1 };
}

async function candidatesAt(place: Place, current: string): Promise<Candidate[]> {
  const { command, operands, awaiting } = place;
  if (awaiting) return valuesOf(awaiting);

  const help = command.createHelp();
  if (current.startsWith('-')) {
    return help
      .visibleOptions(command)
      .map(({ long, flags, description }) => ({ word: long ?? flags, summary: description }));
  }
  const argument = command.registeredArguments[operands];
  if (argument) return valuesOf(argument);
  return help
    .visibleCommands(command)
    .map((each) => ({ word: each.name(), summary: each.description() }));
}

/** `words` are those between `openpets` and the word at the cursor. */
export async function candidatesAfter(words: string[], current: string): Promise<Candidate[]> {
  const [name, ...rest] = words;
  if (name === undefined || (name === 'help' && rest.length === 0)) {
    return Object.entries(COMMANDS).map(([word, summary]) => ({ word, summary }));
  }
  // What follows `--` is another program's command line.
  if (!Object.hasOwn(COMMANDS, name) || rest.includes('--')) return [];

  const launch = loadBundle<{ default: Partial<Launch> }>(`commands/${name}.cjs`).default;
  const command = await launch.definition?.();
  return command ? candidatesAt(rest.reduce(placeAfter, { command, operands: 0 }), current) : [];
}
