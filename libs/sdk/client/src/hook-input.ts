import { readSync } from 'node:fs';
import { unblockInput } from './raw-socket.ts';

const MAX_INPUT_BYTES = 32 * 1024 * 1024;
const CHUNK_BYTES = 64 * 1024;

/** Passes on what has already arrived while `take` wants more. False when more is to come. */
function readArrived(take: (chunk: Buffer) => boolean): boolean {
  if (!unblockInput()) return false;
  for (;;) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    let size: number;
    try {
      size = readSync(0, chunk);
    } catch {
      // EAGAIN: the agent is still writing.
      return false;
    }
    if (size === 0 || !take(chunk.subarray(0, size))) return true;
  }
}

/**
 * All of standard input, without ever blocking. It is nearly always there before Node has started,
 * and then the stream, which is slow to warm up, is not needed.
 */
export function readInput(): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const finish = (): void => resolve(Buffer.concat(chunks).toString());
    const take = (chunk: Buffer): boolean => {
      size += chunk.length;
      if (size > MAX_INPUT_BYTES) reject(new RangeError());
      else chunks.push(chunk);
      return size <= MAX_INPUT_BYTES;
    };
    if (readArrived(take)) finish();
    else process.stdin.on('data', take).on('end', finish).on('error', reject);
  });
}
