import * as Effect from 'effect/Effect';
import { PetError, attempt, messageOf, refuse } from './errors.ts';
import { checkSize } from './limits.ts';

export type OnProgress = (receivedBytes: number, totalBytes: number | null) => void;

export interface DownloadOptions {
  maxBytes: number;
  timeoutSeconds: number;
  onProgress?: OnProgress;
}

async function receive(
  url: URL,
  { maxBytes, onProgress }: DownloadOptions,
  signal: AbortSignal,
): Promise<Buffer> {
  const response = await fetch(url, { redirect: 'manual', signal }).catch((error: Error) =>
    refuse(`${messageOf(error.cause ?? error)}. Check your connection and the catalog address.`),
  );
  if (!response.ok || !response.body) {
    refuse(
      `the server answered with status ${response.status}. Check the catalog address, or try again later.`,
    );
  }
  const totalBytes = Number(response.headers.get('content-length')) || null;
  checkSize('it', totalBytes ?? 0, maxBytes);

  const chunks: Uint8Array[] = [];
  let receivedBytes = 0;
  for await (const chunk of response.body) {
    receivedBytes += chunk.length;
    checkSize('it', receivedBytes, maxBytes);
    chunks.push(chunk);
    onProgress?.(receivedBytes, totalBytes);
  }
  return Buffer.concat(chunks);
}

/** Follows no redirect, and drops the connection as soon as it gives up. */
export function download(url: URL, options: DownloadOptions): Effect.Effect<Buffer, PetError> {
  const { timeoutSeconds } = options;
  const doing = `download ${url.origin}${url.pathname}`;
  const tooSlow = `Could not ${doing}: it took over ${timeoutSeconds} seconds. Try again later.`;
  return Effect.abortSignal.pipe(
    Effect.flatMap((signal) => attempt(doing, () => receive(url, options, signal))),
    Effect.scoped,
    Effect.timeoutOrElse({
      duration: `${timeoutSeconds} seconds`,
      orElse: () => Effect.fail(new PetError(tooSlow)),
    }),
  );
}
