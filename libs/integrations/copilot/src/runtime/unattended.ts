import { readFileSync } from 'node:fs';

/**
 * True under `copilot -p`, which announces a permission prompt and then refuses it by itself.
 * Only its command line tells, and only Linux gives that without starting a process.
 */
export function isUnattended(pid: number): boolean {
  try {
    const args = readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0');
    return args.some((arg) => /^(-p$|--prompt(=|$))/.test(arg));
  } catch {
    return false;
  }
}
