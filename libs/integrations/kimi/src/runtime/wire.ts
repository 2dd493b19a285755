// Kimi records each session's main agent in a file with a line of JSON for each record.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sessionFolder } from '@open-pets/client/follower';
import { type HookContext, objectIn } from '@open-pets/client/hook';
import { thisMachine } from '@open-pets/protocol/paths';

export const WIRE_FILE = 'wire.jsonl';

export function wireFolder(session: string, { env }: HookContext): string | undefined {
  const home = env.KIMI_CODE_HOME || join(thisMachine(env).home, '.kimi-code');
  const folder = sessionFolder(join(home, 'sessions'), session);
  return folder && join(folder, 'agents', 'main');
}

/** Whether the latest turn began in a mode that may ask the user. A headless run's never does. */
export function turnCouldAsk(session: string, context: HookContext): boolean {
  try {
    const folder = wireFolder(session, context);
    const lines = folder ? readFileSync(join(folder, WIRE_FILE), 'utf8').split('\n') : [];
    const prompt = lines.findLastIndex((line) => line.includes('"type":"turn.prompt"'));
    if (prompt < 0) return false;
    const modeLine = lines
      .slice(0, prompt)
      .findLast((line) => line.includes('"type":"permission.set_mode"'));
    return objectIn(JSON.parse(modeLine ?? '{}')).mode !== 'auto';
  } catch {
    return false;
  }
}
