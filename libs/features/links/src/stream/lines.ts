import type { Readable } from 'node:stream';
import { MAX_LINE_BYTES } from './messages.ts';

const NEWLINE = 0x0a;

export interface LineListener {
  line(text: string): void;
  /** A line has passed the limit. The stream is closed, and nothing more is heard of it. */
  oversized(): void;
}

/** Reads lines until the stream is destroyed. Whatever it holds, memory stays bounded. */
export function readLines(stream: Readable, listener: LineListener): void {
  let unfinished: Buffer = Buffer.alloc(0);

  stream.on('data', (chunk: Buffer) => {
    let bytes = Buffer.concat([unfinished, chunk]);
    while (!stream.destroyed) {
      const end = bytes.indexOf(NEWLINE);
      if ((end < 0 ? bytes.length : end) > MAX_LINE_BYTES) {
        listener.oversized();
        stream.destroy();
      } else if (end < 0) break;
      else listener.line(bytes.toString('utf8', 0, end));
      bytes = bytes.subarray(end + 1);
    }
    unfinished = bytes;
  });
}
