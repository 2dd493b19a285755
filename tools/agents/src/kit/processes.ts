import { readdirSync, readlinkSync } from 'node:fs';
import { describeProcess } from '@open-pets/protocol/processes';
import { type Sandbox, waitFor } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { onTestFinished } from 'vitest';

/** The ids of the processes that work in a sandbox, however far from the test they were started. */
export function processesIn({ root }: Sandbox): number[] {
  const worksThere = (pid: number): boolean => {
    try {
      return `${readlinkSync(`/proc/${pid}/cwd`)}/`.startsWith(`${root}/`);
    } catch {
      return false;
    }
  };
  return readdirSync('/proc').map(Number).filter(worksThere);
}

export function followersIn(sandbox: Sandbox): number[] {
  return processesIn(sandbox).filter((pid) =>
    describeProcess(pid)?.commandLine.includes(' --follow '),
  );
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has just ended by itself.
  }
}

/** An agent's hooks and helpers outlive it, and would write to its home while that is deleted. */
export async function endProcessesIn(sandbox: Sandbox): Promise<void> {
  await waitFor("the agent's processes to end", () => {
    const left = processesIn(sandbox);
    left.forEach(kill);
    return left.length === 0;
  });
}

export function useAgentSandbox(homeName?: string): Sandbox {
  const sandbox = useSandbox(homeName);
  onTestFinished(() => endProcessesIn(sandbox));
  return sandbox;
}
