import { read } from 'node:fs';

const MAX_INPUT_BYTES = 32 * 1024 * 1024;
const CHUNK_BYTES = 256 * 1024;

/**
 * Standard input without its stream, whose loading costs a quarter of Node's whole start. The price
 * is that `process.exit` waits for a read that is under way, so only a signal can cut one short.
 */
export async function* directInput(): AsyncGenerator<Buffer> {
  for (;;) {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const size = await new Promise<number>((resolve, reject) =>
      read(0, chunk, 0, CHUNK_BYTES, null, (error, count) =>
        error ? reject(error) : resolve(count),
      ),
    );
    if (size === 0) return;
    yield chunk.subarray(0, size);
  }
}

export async function textOf(input: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of input) {
    size += chunk.length;
    if (size > MAX_INPUT_BYTES) throw new RangeError();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
