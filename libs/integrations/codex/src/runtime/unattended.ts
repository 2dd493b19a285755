import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';

const HEADER_BYTES = 4096;
const TURN_BYTES = 512 * 1024;
const REVIEWER = '"approvals_reviewer":"';

export const EXEC_ORIGINATOR = 'codex_exec';

/**
 * Who answers a request, when no person does: `codex exec` refuses at once, and "Approve for me" has
 * a reviewer decide. Only the session file tells, in its header and in the settings of its last turn.
 */
export function answeredBy(sessionFile: unknown): 'exec' | 'reviewer' | undefined {
  if (typeof sessionFile !== 'string') return undefined;
  const [header, turn] = [Buffer.alloc(HEADER_BYTES), Buffer.alloc(TURN_BYTES)];
  try {
    const file = openSync(sessionFile, constants.O_RDONLY | constants.O_NONBLOCK);
    readSync(file, header);
    readSync(file, turn, { position: Math.max(0, fstatSync(file).size - TURN_BYTES) });
    closeSync(file);
  } catch {
    return undefined;
  }
  const setting = turn.lastIndexOf(REVIEWER);
  if (setting >= 0 && setting !== turn.lastIndexOf(`${REVIEWER}user"`)) return 'reviewer';
  return header.includes(`"originator":"${EXEC_ORIGINATOR}"`) ? 'exec' : undefined;
}
