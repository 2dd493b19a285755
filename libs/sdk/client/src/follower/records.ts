import { type Payload, objectIn } from '../payload.ts';

const MAX_STRING_BYTES = 8 * 1024;
const MAX_RECORD_BYTES = 1024 * 1024;
const LONGEST_ESCAPE = '\\u0000'.length;

const [NEWLINE, QUOTE, BACKSLASH] = [0x0a, 0x22, 0x5c];

/** Shared by every splitter, since each finishes with it before it returns. */
let line: Buffer | undefined;

/** Nothing for text that is not a JSON object. */
export function parseRecord(text: string): Payload | undefined {
  try {
    // Trimming also drops a byte-order mark.
    const value: unknown = JSON.parse(text.trim());
    return objectIn(value) === value && !Array.isArray(value) ? (value as Payload) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Splits bytes into JSON records, one to a line. Long strings are cut short as they pass, so a record
 * that holds a whole file still gives its type and ids, and costs no memory to speak of.
 */
export class RecordSplitter {
  /** What is kept of a line whose end has not come yet. */
  #unfinished = Buffer.alloc(0);
  /** -1 outside a string. */
  #stringBytes = -1;
  #bytesSinceEscape = LONGEST_ESCAPE;
  #isCut = false;

  /** Returns each line that these bytes complete: its record, or nothing where it has none. */
  push(bytes: Buffer): (Payload | undefined)[] {
    line ??= Buffer.allocUnsafeSlow(MAX_RECORD_BYTES);
    const records: (Payload | undefined)[] = [];
    let size = this.#unfinished.copy(line);
    for (let index = 0; index < bytes.length; index++) {
      const byte = bytes[index] as number;
      if (byte === NEWLINE) {
        if (size > 0) records.push(parseRecord(line.toString('utf8', 0, size)));
        size = 0;
        this.#stringBytes = -1;
      } else if (this.#keeps(byte) && size < MAX_RECORD_BYTES) line[size++] = byte;
    }
    this.#unfinished = Buffer.from(line.subarray(0, size));
    return records;
  }

  #keeps(byte: number): boolean {
    if (this.#stringBytes < 0) {
      if (byte === QUOTE) this.#openString();
      return true;
    }
    const isEscaped = this.#bytesSinceEscape++ === 1;
    if (byte === QUOTE && !isEscaped) {
      this.#stringBytes = -1;
      return true;
    }
    const startsEscape = byte === BACKSLASH && !isEscaped;
    const canCutHere = startsEscape || this.#bytesSinceEscape > LONGEST_ESCAPE;
    if (startsEscape) this.#bytesSinceEscape = 1;
    if (++this.#stringBytes > MAX_STRING_BYTES && canCutHere) this.#isCut = true;
    return !this.#isCut;
  }

  #openString(): void {
    this.#stringBytes = 0;
    this.#bytesSinceEscape = LONGEST_ESCAPE;
    this.#isCut = false;
  }
}
