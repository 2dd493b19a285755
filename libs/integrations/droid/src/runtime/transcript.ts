import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';
import { type Payload, objectIn } from '@open-pets/client/hook';

const TAIL_BYTES = 256 * 1024;

function lastLinesOf(path: string): string[] {
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const tail = Buffer.alloc(TAIL_BYTES);
  const size = readSync(file, tail, { position: Math.max(0, fstatSync(file).size - TAIL_BYTES) });
  closeSync(file);
  return tail.toString('utf8', 0, size).split('\n');
}

/**
 * Droid's `Stop` is the same after an API error, but it names the turn's last message. In the
 * transcript, that is then a notice for the user alone, and not a reply of the model's.
 */
export function endedInError({ transcript_path: path, message_id: id }: Payload): boolean {
  try {
    const line = lastLinesOf(String(path)).findLast((each) =>
      each.includes(`"id":"${String(id)}"`),
    );
    const { role, visibility } = objectIn(objectIn(JSON.parse(line ?? '{}')).message);
    return role !== 'assistant' && visibility === 'user_only';
  } catch {
    return false;
  }
}
