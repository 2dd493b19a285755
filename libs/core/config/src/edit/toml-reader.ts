import { InvalidFile } from '../errors.ts';
import type { TomlFile } from '../plan.ts';
import type { ConfigReader, DataPath } from './document.ts';
import { type Definition, type ParsedToml, parseToml } from './toml-parse.ts';

export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && !!value && !Array.isArray(value) && !(value instanceof Date);
}

/** Reads by path, whether the file spells a table as a section, with dotted keys or inline. */
export class TomlReader implements ConfigReader {
  protected parsed: ParsedToml;

  constructor(
    protected readonly file: TomlFile,
    protected source: string,
  ) {
    this.parsed = parseToml(file.path, source);
  }

  get(path: DataPath): unknown {
    return structuredClone(this.find(path));
  }

  items(path: DataPath): unknown[] {
    return structuredClone(this.#list(path) ?? []);
  }

  keys(path: DataPath): string[] {
    return Object.keys(this.#table(path) ?? {});
  }

  reject(path: DataPath, problem: string, remedy: string): never {
    const line = this.definitionsBelow(path)[0]?.node.loc.start.line;
    throw new InvalidFile({ reason: 'shape', path: this.file.path, line, problem, remedy });
  }

  protected find(path: DataPath): unknown {
    const step = path.at(-1);
    if (step === undefined) return this.parsed.data;
    const above = path.slice(0, -1);
    return typeof step === 'number' ? this.#list(above)?.[step] : this.#table(above)?.[step];
  }

  /** Those of the path itself, and of all that it holds. */
  protected definitionsBelow(path: DataPath): Definition[] {
    return this.parsed.definitions.filter((each) =>
      path.every((step, depth) => each.path[depth] === step),
    );
  }

  /** A table that only dotted keys or the headers below it imply has none. */
  protected definitionOf(path: DataPath): Definition | undefined {
    return this.definitionsBelow(path).find((each) => each.path.length === path.length);
  }

  #list(path: DataPath): unknown[] | undefined {
    const value = this.find(path);
    return value === undefined || Array.isArray(value) ? value : this.#wrongKind(path, 'a list');
  }

  #table(path: DataPath): Record<string, unknown> | undefined {
    const value = this.find(path);
    return value === undefined || isTable(value) ? value : this.#wrongKind(path, 'a table');
  }

  #wrongKind(path: DataPath, wanted: string): never {
    const problem = `"${path.join('.')}" should be ${wanted}.`;
    return this.reject(path, problem, 'Correct it or take it out, and try again.');
  }
}
