import { createClient } from '@open-pets/client';
import { type SessionRow, durationWords, stateWords, summaryLine } from '@open-pets/protocol';
import { Option } from 'commander';
import { defineCommand, printJson, withExamples } from '../define-command.ts';
import { contextUse } from '../session-words.ts';
import { table } from '../table.ts';

const NO_SESSIONS =
  'No sessions yet. Give a connected agent a prompt, or connect one with "openpets setup".';

/** The context has a column only while some agent tells it. */
function listing(rows: readonly SessionRow[]): Promise<string> {
  const hasContext = rows.some(contextUse);
  const ifContext = (cell: string): string[] => (hasContext ? [cell] : []);
  return table([
    ['STATE', 'AGENT', 'PROJECT', 'FOR', ...ifContext('CONTEXT'), 'ID'],
    ...rows.map((row) => [
      stateWords(row),
      row.agentName,
      row.project ?? '',
      durationWords(Date.now() - row.since),
      ...ifContext(contextUse(row)),
      row.id,
    ]),
  ]);
}

export default defineCommand('sessions', (command) =>
  withExamples(command, 'openpets sessions', 'openpets sessions --short')
    .option('--json', 'print the list as JSON')
    .addOption(new Option('--short', 'print one line, for a status bar').conflicts('json'))
    .action(async ({ json, short }: { json?: boolean; short?: boolean }) => {
      const rows = await createClient({ localOnly: true }).sessions();
      if (json) printJson(rows);
      else if (short) console.log(summaryLine(rows));
      else if (rows.length === 0) console.log(NO_SESSIONS);
      else console.log(await listing(rows));
    }),
);
