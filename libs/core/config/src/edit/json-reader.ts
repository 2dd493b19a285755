import { type Node, getNodeValue } from 'jsonc-parser';
import { InvalidFile } from '../errors.ts';
import type { JsonFile } from '../plan.ts';
import type { ConfigReader, DataPath } from './document.ts';
import { membersOf } from './json-layout.ts';
import { parseJson } from './json-parse.ts';
import { lineAt } from './text.ts';

/**
 * A parsed config. Its methods throw `InvalidFile` where a key on the path occurs twice or the path
 * runs through the wrong kind of value, and `ConfigFiles` turns that into a failure.
 */
export class JsonReader implements ConfigReader {
  constructor(
    protected readonly file: JsonFile,
    protected source: string,
    protected root: Node | undefined = parseJson(file, source),
  ) {}

  get(path: DataPath): unknown {
    const node = this.find(path);
    // The parser's objects have no prototype, which strict comparison would trip over.
    return node && structuredClone(getNodeValue(node));
  }

  items(path: DataPath): unknown[] {
    this.container(path, 'array');
    return (this.get(path) ?? []) as unknown[];
  }

  keys(path: DataPath): string[] {
    const object = this.container(path, 'object');
    return object ? membersOf(object).map((member) => String(membersOf(member)[0]?.value)) : [];
  }

  reject(path: DataPath, problem: string, remedy: string): never {
    throw this.#invalid('shape', this.find(path), problem, remedy);
  }

  protected find(path: DataPath): Node | undefined {
    const step = path.at(-1);
    if (step === undefined) return this.root;
    const parent = this.container(path.slice(0, -1), typeof step === 'number' ? 'array' : 'object');
    if (!parent) return undefined;
    if (typeof step === 'number') return membersOf(parent)[step];

    const [member, twin] = membersOf(parent).filter((each) => membersOf(each)[0]?.value === step);
    if (twin) {
      const problem = `The key "${path.join('.')}" occurs twice.`;
      throw this.#invalid('duplicate', twin, problem, 'Keep one of the two and try again.');
    }
    return member && membersOf(member)[1];
  }

  protected container(path: DataPath, type: 'object' | 'array'): Node | undefined {
    const node = this.find(path);
    if (!node || node.type === type) return node;
    const wanted = type === 'object' ? 'an object in { }' : 'a list in [ ]';
    const problem = `"${path.join('.')}" should be ${wanted}.`;
    throw this.#invalid('shape', node, problem, 'Correct it or take it out, and try again.');
  }

  #invalid(
    reason: 'shape' | 'duplicate',
    node: Node | undefined,
    problem: string,
    remedy: string,
  ): InvalidFile {
    const line = node && lineAt(this.source, node.offset);
    return new InvalidFile({ reason, path: this.file.path, line, problem, remedy });
  }
}
