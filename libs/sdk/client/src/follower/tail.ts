import { type Stats, closeSync, openSync, readSync } from 'node:fs';
import type { Payload } from '../payload.ts';
import { RecordSplitter, parseRecord } from './records.ts';

const CHUNK_BYTES = 64 * 1024;
/** Of what a file holds when it is first seen, only its first line and this much of its end are read. */
const LOOK_BACK_BYTES = 512 * 1024;

let chunk: Buffer | undefined;

export type OnRecord = (record: Payload, isFirst: boolean) => void;

/** Gives the bytes from `start` to `end` in pieces, for as long as `take` returns true. */
function readRange(
  path: string,
  start: number,
  end: number,
  take: (bytes: Buffer) => boolean,
): void {
  chunk ??= Buffer.allocUnsafeSlow(CHUNK_BYTES);
  const file = openSync(path, 'r');
  try {
    for (let position = start; position < end;) {
      const size = readSync(file, chunk, 0, Math.min(CHUNK_BYTES, end - position), position);
      if (size === 0 || !take(chunk.subarray(0, size))) return;
      position += size;
    }
  } finally {
    closeSync(file);
  }
}

/** One file that an agent appends to. */
export class Tail {
  #offset = 0;
  #hasFirst = false;
  #splitter = new RecordSplitter();

  constructor(
    private readonly path: string,
    private readonly inode: number,
  ) {}

  isReplaced({ ino, size }: Stats): boolean {
    return ino !== this.inode || size < this.#offset;
  }

  /** Reads what is new, up to the size in `stats`. */
  read({ size }: Stats, onRecord: OnRecord): void {
    if (this.#offset === 0 && size > LOOK_BACK_BYTES) this.#skipToEnd(size, onRecord);
    if (size === this.#offset) return;
    readRange(this.path, this.#offset, size, (bytes) => {
      this.#offset += bytes.length;
      for (const record of this.#splitter.push(bytes)) this.#pass(record, onRecord);
      return true;
    });
  }

  #pass(record: Payload | undefined, onRecord: OnRecord): void {
    const isFirst = !this.#hasFirst;
    this.#hasFirst = true;
    if (record || isFirst) onRecord(record ?? {}, isFirst);
  }

  /** The reading goes on from the middle of a line, which does not parse and so is passed over. */
  #skipToEnd(size: number, onRecord: OnRecord): void {
    const splitter = new RecordSplitter();
    let records: (Payload | undefined)[] = [];
    readRange(
      this.path,
      0,
      LOOK_BACK_BYTES,
      (bytes) => (records = splitter.push(bytes)).length === 0,
    );
    this.#pass(records[0], onRecord);
    this.#offset = size - LOOK_BACK_BYTES;
  }
}

/** One small file that an agent writes anew for each change. Any but a JSON file is given as `{ text }`. */
export class RewrittenFile {
  #lastText = '';

  constructor(private readonly path: string) {}

  isReplaced(): boolean {
    return false;
  }

  read(_stats: Stats, onRecord: OnRecord): void {
    let text = '';
    readRange(this.path, 0, CHUNK_BYTES, (bytes) => !(text = bytes.toString()));
    // One that is caught halfway through a write does not parse, and is read again when that ends.
    if (text === this.#lastText) return;
    const record = this.path.endsWith('.json') ? parseRecord(text) : { text };
    if (!record) return;
    const isFirst = this.#lastText === '';
    this.#lastText = text;
    onRecord(record, isFirst);
  }
}
