/** The flag of a command that a script can read. */
export interface Output {
  json?: boolean;
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** Prints `result` if `--json` was given, and otherwise the words that say the same to a person. */
export function printResult({ json }: Output, result: unknown, words: string): void {
  if (json) printJson(result);
  else console.log(words);
}
