import { type ClientError, createClient } from '@open-pets/client';
import {
  SESSION_STATES,
  type SessionRow,
  type SessionState,
  durationWords,
  stateWords,
  summaryLine,
} from '@open-pets/protocol';
import { InvalidArgumentError, Option } from 'commander';
import { defineCommand, suggesting, withExamples } from '../define-command.ts';
import { printJson } from '../output.ts';
import { FIELDS, escapeForTmux, formatRow, parseTemplate } from '../session-format.ts';
import { HOST_AWAY, contextUse, notesOn } from '../session-words.ts';
import { table } from '../table.ts';

interface Options {
  json?: boolean;
  short?: boolean;
  format?: string;
  state?: SessionState[];
  separator: string;
  tmux?: boolean;
}

const NO_SESSIONS =
  'No sessions yet. Give a connected agent a prompt, or connect one with "openpets setup".';

const COLUMNS: Record<string, (row: SessionRow) => string> = {
  STATE: stateWords,
  AGENT: (row) => row.agentName,
  SESSION: (row) => row.label,
  MACHINE: (row) => row.machine ?? '',
  NOTES: notesOn,
  FOR: (row) => durationWords(Date.now() - row.since),
  CONTEXT: contextUse,
  ID: (row) => row.id,
};

/** A column is shown only while some row has something in it. */
function listing(rows: readonly SessionRow[]): Promise<string> {
  const columns = Object.entries(COLUMNS).filter(([, cellOf]) => rows.some(cellOf));
  return table([
    columns.map(([heading]) => heading),
    ...rows.map((row) => columns.map(([, cellOf]) => cellOf(row))),
  ]);
}

function parseStates(text: string): SessionState[] {
  const states = text.split(',') as SessionState[];
  if (states.every((state) => SESSION_STATES.includes(state))) return states;
  throw new InvalidArgumentError(`The states are: ${SESSION_STATES.join(', ')}.`);
}

function printFormatted(rows: readonly SessionRow[], template: string, options: Options): void {
  const escape = options.tmux ? escapeForTmux : undefined;
  const texts = rows.map((row) => formatRow(template, row, escape));
  if (texts.length > 0) console.log(texts.join(options.separator));
}

async function print(rows: readonly SessionRow[], options: Options): Promise<void> {
  if (options.json) printJson(rows);
  else if (options.short) console.log(summaryLine(rows));
  else if (options.format !== undefined) printFormatted(rows, options.format, options);
  else if (rows.length > 0) console.log(await listing(rows));
  else console.log(options.state ? `No session is ${options.state.join(' or ')}.` : NO_SESSIONS);
}

async function list(options: Options): Promise<void> {
  const client = createClient({ localOnly: true });
  const all = await client.sessions().catch((error: ClientError) => {
    // A status bar shows no errors, and an empty one would say that nobody needs you.
    if (!options.short && !options.tmux) throw error;
    console.log(HOST_AWAY);
  });
  const isWanted = ({ state }: SessionRow): boolean => options.state?.includes(state) ?? true;
  if (all) await print(all.filter(isWanted), options);
}

const formatting = (flags: string, description: string): Option =>
  new Option(flags, description).conflicts(['json', 'short']);

export default defineCommand('sessions', (command) =>
  withExamples(
    command,
    'openpets sessions',
    'openpets sessions --short',
    "openpets sessions --state waiting,failed --format '{label}: {status}'",
  )
    .option('--json', 'print the list as JSON')
    .addOption(new Option('--short', 'print one line, for a status bar').conflicts('json'))
    .addOption(
      formatting(
        '--format <template>',
        `print this for each session, with any of: ${FIELDS.map((name) => `{${name}}`).join(' ')}`,
      ).argParser(parseTemplate),
    )
    .addOption(
      formatting('--separator <text>', "what stands between two sessions' texts").default(
        '\n',
        'a new line',
      ),
    )
    .addOption(
      formatting('--tmux', "print one line for tmux's status bar, with # escaped in names").implies(
        {
          format: '{label} {status}',
          separator: ', ',
        },
      ),
    )
    .addOption(
      suggesting(
        new Option('--state <states>', `only these, with commas: ${SESSION_STATES.join(', ')}`),
        SESSION_STATES,
      ).argParser(parseStates),
    )
    .action(list),
);
