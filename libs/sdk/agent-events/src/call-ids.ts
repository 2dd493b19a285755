const BUCKETS = 251;
const MAX_TARGET_LENGTH = 4096;

/**
 * An id for agents that give their tool calls none, the same at a call's start and end. It tells
 * apart calls that run side by side, by under one byte of their target: too little to reveal it.
 */
export function callId(tool: unknown, input: Readonly<Record<string, unknown>>): string {
  const target = input.command ?? input.file_path ?? input.path ?? input.url ?? '';
  let bucket = 0;
  for (const character of String(target).slice(0, MAX_TARGET_LENGTH)) {
    bucket = (bucket * 31 + character.charCodeAt(0)) % BUCKETS;
  }
  return `${String(tool)} ${bucket}`;
}
