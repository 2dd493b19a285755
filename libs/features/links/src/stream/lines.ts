import type { Readable } from 'node:stream';
import { MAX_LINE_BYTES } from './messages.ts';

const NEWLINE = 0x0a;

/**
 * Reads lines until the stream is destroyed. Memory stays bounded, because a line that passes the limit
 * destroys the stream.
 */
export function readLines(
  stream: Readable,
  onLine: (line: string) => void,
  onOversized?: () => void,
): void {
  let unfinished: Buffer = Buffer.alloc(0);

  stream.on('data', (chunk: Buffer) => {
    let bytes = Buffer.concat([unfinished, chunk]);
    while (!stream.destroyed) {
      const end = bytes.indexOf(NEWLINE);
      if ((end < 0 ? bytes.length : end) > MAX_LINE_BYTES) {
        onOversized?.();
        stream.destroy();
      } else if (end < 0) break;
      else onLine(bytes.toString('utf8', 0, end));
      bytes = bytes.subarray(end + 1);
    }
    unfinished = bytes;
  });
}
