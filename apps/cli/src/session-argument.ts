// What the commands that act on one session have in common.
import { type Client, createClient } from '@open-pets/client';
import { MAX_NAME_LENGTH, type SessionRow, rowNamed } from '@open-pets/protocol';
import { type Command, InvalidArgumentError } from 'commander';
import { type Output, printResult } from './output.ts';
import type { Done } from './session-actions.ts';

export function parseName(text: string): string {
  if (text.length <= MAX_NAME_LENGTH) return text;
  throw new InvalidArgumentError(`A name has at most ${MAX_NAME_LENGTH} characters.`);
}

export function parseSession(text: string): string {
  // Every id starts with the empty text, so an unset variable in a script would pick a row.
  if (text === '') throw new InvalidArgumentError('It is empty.');
  return text;
}

export function withSession(command: Command): Command {
  return command
    .argument('<session>', 'its label, its id, or the start of its id', parseSession)
    .option('--json', 'print the result as JSON');
}

export async function actOnSession(
  name: string,
  output: Output,
  act: (client: Client, row: SessionRow) => Promise<Done>,
): Promise<void> {
  const client = createClient({ localOnly: true });
  const { row, problem } = rowNamed(await client.sessions(), name);
  if (!row) throw new Error(problem);
  const { words, fields } = await act(client, row);
  printResult(output, { ok: true, id: row.id, label: row.label, ...fields }, words);
}
