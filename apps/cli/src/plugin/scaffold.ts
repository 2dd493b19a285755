import {
  cpSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { MANIFEST_FILE, PLUGIN_ID } from '@open-pets/plugin-sdk/host';
import { VERSION } from '@open-pets/protocol';
import { renameWithRetry } from '@open-pets/protocol/renames';
import { UsageError } from '../define-command.ts';
import { DIST } from '../dist.ts';

export const TEMPLATES = ['blank', 'reminder', 'ambient', 'tamagotchi', 'integration'] as const;

export interface NewOptions {
  template: (typeof TEMPLATES)[number];
  dir?: string;
  id?: string;
  author?: string;
}

const VENDORED = 'file:vendor/';
const MAX_SLUG_LENGTH = 40;

/** Makes a name safe inside any quotes of a template, in JSON or in code. */
function quotable(what: string, text: string): string {
  if (text.length > 80 || /[\p{Cc}\u2028\u2029"`\\]|\$[{t]/u.test(text)) {
    throw new UsageError(
      `The ${what} must be one line of up to 80 characters, without " \` \\ or $.`,
    );
  }
  return text.trim().replaceAll("'", '’');
}

function slugOf(name: string): string {
  const words =
    name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.join('-').slice(0, MAX_SLUG_LENGTH).replace(/-$/, '');
}

function placeholders(
  name: string,
  options: NewOptions,
): Record<string, string> & { ID: string; SLUG: string } {
  const slug = slugOf(name) || slugOf(options.id ?? '');
  if (name.trim() === '') throw new UsageError('The name must not be blank.');
  if (!slug) throw new UsageError('No id can be made from that name. Give one with --id.');
  const id = options.id ?? (options.template === 'integration' ? slug : `local.${slug}`);
  if (!PLUGIN_ID.test(id)) {
    throw new UsageError(
      'An id is 3 to 64 lower-case letters, digits, dots, dashes or underscores, with a letter or digit at each end. Give one with --id.',
    );
  }
  const AUTHOR = quotable('author', options.author ?? '');
  return { ID: id, SLUG: slug, NAME: quotable('name', name), AUTHOR, VERSION };
}

/**
 * A template's filled-in files, by their path in the new folder. The template calls one
 * `gitignore`, because npm would drop a `.gitignore` from our package.
 */
function render(template: string, values: Record<string, string>): Map<string, string> {
  const root = join(DIST, 'templates', template);
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' });
  return new Map(
    files
      .filter((file) => statSync(join(root, file)).isFile())
      .map((file) => [
        file === 'gitignore' ? '.gitignore' : file,
        readFileSync(join(root, file), 'utf8').replace(
          /__([A-Z]+)__/g,
          (whole, key: string) => values[key] ?? whole,
        ),
      ]),
  );
}

/** The packages that a template's package.json takes from its `vendor` folder. */
function vendoredPackages(packageJson = '{}'): { copy: string; link: string }[] {
  const { dependencies, devDependencies } = JSON.parse(packageJson) as Record<string, object>;
  return Object.entries<string>({ ...dependencies, ...devDependencies })
    .filter(([, source]) => source.startsWith(VENDORED))
    .map(([name, source]) => ({
      copy: join('vendor', source.slice(VENDORED.length)),
      link: join('node_modules', name),
    }));
}

function refuseToOverwrite(folder: string, paths: string[]): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new Error(`${folder} is not a folder. Choose another with --dir.`);
  }
  const taken = [...new Set(paths)].filter((path) =>
    lstatSync(join(folder, path), { throwIfNoEntry: false }),
  );
  if (taken.length > 0) {
    throw new Error(
      `${folder} already has ${taken.join(', ')}. Nothing was written. Choose another folder with --dir.`,
    );
  }
}

/** Where the file system has no links, a copy serves as well. */
function linkOrCopy(target: string, link: string): void {
  try {
    symlinkSync(relative(dirname(link), target), link, 'junction');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOTSUP') throw error;
    cpSync(target, link, { recursive: true });
  }
}

/** Writes a new package with its SDK copied in and linked as npm would, so it needs no install. */
export function scaffold(name: string, options: NewOptions): { id: string; folder: string } {
  const values = placeholders(name, options);
  const folder = resolve(options.dir ?? values.SLUG);
  const files = render(options.template, values);
  const packages = vendoredPackages(files.get('package.json'));
  refuseToOverwrite(folder, [MANIFEST_FILE, ...files.keys(), ...packages.flatMap(Object.values)]);

  for (const [file, text] of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text, { flag: 'wx' });
  }
  for (const { copy, link } of packages) {
    cpSync(join(DIST, 'sdk', basename(copy)), join(folder, copy), { recursive: true });
    renameWithRetry(
      join(folder, copy, 'package.json.template'),
      join(folder, copy, 'package.json'),
    );
    mkdirSync(dirname(join(folder, link)), { recursive: true });
    linkOrCopy(join(folder, copy), join(folder, link));
  }
  return { id: values.ID, folder };
}
