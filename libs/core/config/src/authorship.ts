/** Every string, number and boolean in a piece of data, as text. Keys are left out. */
export function valuesIn(data: unknown): string[] {
  if (data === undefined) return [];
  return typeof data === 'object' && data ? Object.values(data).flatMap(valuesIn) : [String(data)];
}

/**
 * Which values in a file we wrote ourselves, in this edit or an earlier one. A preview prints these
 * and no others. In a text file, each line is a value.
 */
export class Authorship {
  readonly #earlier: readonly string[];
  readonly #written = new Set<string>();
  readonly #concealed = new Set<string>();
  #isSetUp = false;

  constructor(earlier: readonly string[] = []) {
    this.#earlier = earlier;
  }

  write(data: unknown): void {
    this.#isSetUp = true;
    for (const value of valuesIn(data)) this.#written.add(value);
  }

  /** Marks data as the user's, so that it does not become ours by being written again. */
  conceal(data: unknown): void {
    for (const value of valuesIn(data)) this.#concealed.add(value);
  }

  get ours(): string[] {
    const fresh = [...this.#written].filter((value) => !this.#concealed.has(value));
    return [...new Set([...this.#earlier, ...fresh])];
  }

  /** What the receipt keeps for the next preview. After a removal, that is nothing. */
  get toRemember(): string[] {
    return this.#isSetUp ? this.ours : [];
  }
}
