export interface Words {
  before: string[];
  /** The word at the cursor, without its quoting. Empty after a space. */
  current: string;
  /** The quotation mark that is still open at the cursor. */
  quote?: string;
}

/** Splits a command line that is still being typed, so its last quotation need not be closed. */
export function splitWords(line: string): Words {
  const before: string[] = [];
  let current: string | undefined;
  let quote: string | undefined;
  let isEscaped = false;
  for (const character of line) {
    if (isEscaped) {
      current += character;
      isEscaped = false;
    } else if (!quote && /\s/.test(character)) {
      if (current !== undefined) before.push(current);
      current = undefined;
    } else {
      current ??= '';
      if (character === '\\' && quote !== "'") isEscaped = true;
      else if (character === quote) quote = undefined;
      else if (!quote && `'"`.includes(character)) quote = character;
      else current += character;
    }
  }
  return { before, current: current ?? '', quote };
}
