import { readFileSync, statSync } from 'node:fs';
import { type Machine, joinOn } from '@open-pets/protocol/paths';

export interface ClaudeStatus {
  status: unknown;
  changedAt: number;
}

/**
 * Claude Code keeps its state in a file for each process. That file is undocumented, so it is only
 * a hint: whatever it tells, an event tells too, a little later.
 */
export function readStatus(pid: number, machine: Machine): ClaudeStatus | undefined {
  const folder = machine.env.CLAUDE_CONFIG_DIR || joinOn(machine, machine.home, '.claude');
  const path = joinOn(machine, folder, 'sessions', `${pid}.json`);
  try {
    const { status } = JSON.parse(readFileSync(path, 'utf8')) as { status?: unknown };
    return { status, changedAt: statSync(path).mtimeMs };
  } catch (error) {
    // A file caught halfway through a write is still there.
    return error instanceof SyntaxError ? { status: undefined, changedAt: 0 } : undefined;
  }
}

/** Since when Claude Code has been idle. Versions before 2.1.335 tell of an Esc in no other way. */
export function idleSince(pid: number, machine: Machine): number | undefined {
  const found = readStatus(pid, machine);
  return found?.status === 'idle' ? found.changedAt : undefined;
}
