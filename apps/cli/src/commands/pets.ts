import { keptWords } from '@open-pets/protocol';
import { type Command, InvalidArgumentError } from 'commander';
import { call } from '../call.ts';
import { UsageError, defineCommand, subcommandsOf, withExamples } from '../define-command.ts';
import { type Output, printJson, printResult } from '../output.ts';
import { catalogOption } from '../pets/catalog-option.ts';
import { IMPORT_SUMMARY, runImport } from '../pets/import.ts';

function petLine(
  { id, displayName }: { id: string; displayName: string },
  flags: Record<string, boolean>,
): string {
  const raised = Object.keys(flags).filter((flag) => flags[flag]);
  return [`${displayName} (${id})`, ...raised.map((flag) => `[${flag}]`)].join(' ');
}

async function list(output: Output): Promise<void> {
  const { result } = await call('pets.describe', {});
  const { defaultPetId } = result;
  const pets = result.pets.map(({ layout, revision, ...pet }) => pet);
  const lines = pets.map((pet) => {
    const line = petLine(pet, { default: pet.id === defaultPetId, broken: pet.broken });
    return pet.problem ? `${line} ${pet.problem}` : line;
  });
  printResult(output, { ok: true, defaultPetId, pets }, lines.join('\n'));
}

async function setDefault(id: string, output: Output): Promise<void> {
  const pet = (await call('pets.describe', {})).result.pets.find((each) => each.id === id);
  if (!pet) throw new Error(`No pet has the id ${JSON.stringify(id)}. "openpets pets" lists them.`);
  if (pet.broken) throw new Error(`${id} is broken: ${pet.problem} Install it again.`);
  await call('settings.update', { defaultPetId: id });
  const words = `${pet.displayName} is now your default pet.`;
  printResult(output, { ok: true, defaultPetId: id }, words);
}

async function remove(id: string, { json }: Output): Promise<void> {
  const { defaultPetId: newDefault, keptAt } = (await call('pets.remove', { petId: id })).result;
  if (json) return printJson({ ok: true, petId: id, removed: true, keptAt });
  console.log(`Removed ${id}.${newDefault ? ' The built-in pet is the default again.' : ''}`);
  if (keptAt) console.log(keptWords(keptAt));
}

async function browse(
  words: string[],
  { page, catalog, json }: Output & { page: number; catalog?: string },
): Promise<void> {
  const { result } = await call('pets.catalog', {
    page: page - 1,
    search: words.join(' '),
    catalogUrl: catalog || undefined,
  });
  const { pets, pageCount } = result;
  if (page > Math.max(1, pageCount)) throw new Error(`The catalog ends at page ${pageCount}.`);
  if (json) return printJson({ ok: true, page, pageCount, pets });

  if (words.length > 0 && pets.length === 0) return console.log('No pet in the catalog matches.');
  for (const pet of pets) console.log(petLine(pet, { installed: pet.installed }));
  const again = ['openpets pets catalog', ...words].join(' ');
  const next = page < pageCount ? ` Next: ${again} --page ${page + 1}` : '';
  console.log(`Page ${page} of ${pageCount}.${next}`);
}

function refuseUnknown([name, pet = 'PET']: string[]): never {
  const next = ['install', 'add'].includes(name ?? '')
    ? `"openpets install ${pet}" installs a pet.`
    : '"openpets pets --help" lists the commands.';
  throw new UsageError(`There is no command "pets ${name}". ${next}`);
}

function pageNumber(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Pages count from 1.');
  return Number(text);
}

export default defineCommand('pets', (pets) => {
  withExamples(pets, 'openpets pets --json', 'openpets pets default bolt');
  const subcommand = subcommandsOf(pets, 'list');

  subcommand('list', 'list every pet', 'openpets pets')
    // As the default, it also gets every mistyped subcommand.
    .allowExcessArguments()
    .action((options: Output, { args }: Command) =>
      args.length > 0 ? refuseUnknown(args) : list(options),
    );
  subcommand('default <id>', 'choose the default pet', 'openpets pets default bolt').action(
    setDefault,
  );
  subcommand('remove <id>', 'delete an installed pet', 'openpets pets remove mochi').action(remove);
  subcommand('import', IMPORT_SUMMARY, 'openpets pets import').action(runImport);
  subcommand('catalog [words...]', 'list or search the catalog', 'openpets pets catalog red panda')
    .option('--page <number>', 'which page', pageNumber, 1)
    .addOption(catalogOption())
    .action(browse);
});
