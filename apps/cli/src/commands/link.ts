import { resolve } from 'node:path';
import { terminalIds } from '@open-pets/client';
import { call } from '../call.ts';
import { defineCommand, subcommandsOf, withExamples } from '../define-command.ts';
import { addedWords, commandWords, listWords } from '../link/words.ts';
import { type Output, printResult } from '../output.ts';
import { type Consent, requireConsent } from '../setup/prompts.ts';

const ADD_EXAMPLES = [
  'openpets link add build -- ssh build',
  'openpets link add box -- docker exec -i box',
  'openpets link add wsl -- wsl.exe --',
];

async function add(
  name: string,
  [program = '', ...args]: string[],
  options: Consent,
): Promise<void> {
  // The host runs it from another folder.
  const command = [/[\\/]/.test(program) ? resolve(program) : program, ...args] as const;
  await requireConsent(`Keep "${commandWords(command)}" running whenever OpenPets runs?`, options);
  const { result } = await call('links.add', { name, command });
  printResult(options, result, addedWords(result));
}

export default defineCommand('link', (link) => {
  withExamples(link, ...ADD_EXAMPLES, 'openpets link list');
  const subcommand = subcommandsOf(link);

  subcommand('add', "Show a machine's sessions here", ...ADD_EXAMPLES)
    .argument('<name>', 'what its rows call the machine')
    .argument('<command...>', 'after "--": whatever runs a program there, with no typing')
    .option('-y, --yes', 'do not ask first')
    .action(add);

  subcommand('list', 'Show the links, and why any is down', 'openpets link list').action(
    async (options: Output) => {
      const { links } = (await call('links.list', {})).result;
      printResult(options, links, await listWords(links));
    },
  );

  subcommand('remove <name>', 'End a link', 'openpets link remove build').action(
    async (name: string, options: Output) => {
      await call('links.remove', { name });
      printResult(options, { ok: true }, `${name} is no longer linked.`);
    },
  );

  subcommand(
    'retry <name>',
    'Connect a link that is down, now',
    'openpets link retry build',
  ).action(async (name: string, options: Output) => {
    const { hostRunning } = await call('links.retry', { name });
    if (!hostRunning) throw new Error('OpenPets is not running. Start it with "openpets start".');
    printResult(options, { ok: true }, `Trying ${name}. "openpets link list" shows how it went.`);
  });

  subcommand(
    'bind <name>',
    "Make jumps to a machine's rows come to this terminal",
    'openpets link bind build',
  )
    .option('--clear', 'forget the terminal that is bound')
    .action(async (name: string, options: Output & { clear?: boolean }) => {
      const here = { pid: process.ppid, terminal: terminalIds(process.env) };
      await call('links.bind', { name, place: options.clear ? undefined : here });
      const words = options.clear
        ? `No terminal is bound to ${name}.`
        : `Jumps to ${name} come to this terminal, for as long as its shell runs.`;
      printResult(options, { ok: true }, words);
    });
});
