import { readFileSync } from 'node:fs';

/**
 * Whether an agent was started with `-p` or `--prompt`, as many are for a headless run. Only Linux
 * tells that without starting a process.
 */
export function hasPromptFlag(pid: number): boolean {
  try {
    const args = readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0');
    return args.some((arg) => /^(-p$|--prompt(=|$))/.test(arg));
  } catch {
    return false;
  }
}
