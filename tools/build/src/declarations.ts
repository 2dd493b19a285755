import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { ROOT } from './workspace.ts';

/** Gives the declarations of one source file. */
export type Declarer = (file: string) => string;

const SPECIFIER = /(?<=(?:from |import\()['"])[^'"]+/g;

const withSlashes = (path: string): string => path.replaceAll('\\', '/');

/** Takes a moment, but a type that only the checker could infer comes out as `any`. */
export const declareQuickly: Declarer = (file) =>
  ts.transpileDeclaration(readFileSync(file, 'utf8'), {}).outputText;

/** Loads the whole of `libs` into the checker, which takes seconds. */
export function exactDeclarer(): Declarer {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.base.json'), ts.sys.readFile);
  const scope = { include: ['libs/*/*/src'], exclude: ['libs/ui', '**/*.test.ts'] };
  const { fileNames, options } = ts.parseJsonConfigFileContent(
    { ...config, ...scope },
    ts.sys,
    ROOT,
  );
  const emitting = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
  const program = ts.createProgram(fileNames, { ...options, ...emitting });

  return (file) => {
    const source = program.getSourceFile(file);
    let declarations: string | undefined;
    if (source) program.emit(source, (_path, text) => (declarations = text));
    if (declarations === undefined) throw new Error(`${file} has types that cannot be declared.`);
    return declarations;
  };
}

/** The source file behind an import of our own. A library's import has none. */
function sourceOf(specifier: string, importer: string): string | undefined {
  if (specifier.startsWith('.')) return join(dirname(importer), specifier);
  const isOurs = specifier.startsWith('@open-pets/');
  return isOurs ? fileURLToPath(import.meta.resolve(specifier)) : undefined;
}

/** Where a package has the declarations of a source file. */
export function typesPath(file: string): string {
  return `./types/${withSlashes(relative(ROOT, file)).replace(/ts$/, 'd.ts')}`;
}

/**
 * Writes into a package the declarations of the entries, and of all that they import from the
 * workspace. Returns the names of the libraries that those import in turn.
 */
export function writeDeclarations(
  entries: readonly string[],
  folder: string,
  declare: Declarer,
): string[] {
  const files = new Set(entries);
  const libraries = new Set<string>();
  for (const file of files) {
    const declarations = declare(file).replace(SPECIFIER, (specifier) => {
      const source = sourceOf(specifier, file);
      if (!source && !specifier.startsWith('node:')) libraries.add(packageOf(specifier));
      if (!source?.endsWith('.ts') || !existsSync(source)) return specifier;
      files.add(source);
      return `./${withSlashes(relative(dirname(file), source)).replace(/ts$/, 'js')}`;
    });
    const path = join(folder, typesPath(file));
    mkdirSync(dirname(path), { recursive: true });
    // This one name would make every user of the client install Node's types.
    writeFileSync(path, declarations.replaceAll('NodeJS.Platform', 'string'));
  }
  return [...libraries].sort();
}

function packageOf(specifier: string): string {
  return specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
}
