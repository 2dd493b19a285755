import { closeSync, constants, openSync, readSync } from 'node:fs';

const HEADER_BYTES = 4096;

/**
 * True under `codex exec`, which refuses every approval at once, so that nobody is being waited
 * for. Only the start of the session file's header tells; the conversation after it is not read.
 */
export function isUnattended(sessionFile: unknown): boolean {
  if (typeof sessionFile !== 'string') return false;
  const header = Buffer.alloc(HEADER_BYTES);
  try {
    const file = openSync(sessionFile, constants.O_RDONLY | constants.O_NONBLOCK);
    readSync(file, header);
    closeSync(file);
  } catch {
    return false;
  }
  return header.includes('"originator":"codex_exec"');
}
