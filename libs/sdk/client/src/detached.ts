import type { Machine } from '@open-pets/protocol/paths';

/** A follower or a courier allocates little, so a small young-generation heap saves memory. */
const NODE_FLAGS = ['--max-semi-space-size=1'];

/** Runs the hook's own bundle with `flag`, as a process that outlives the hook. Gives its pid. */
export function startOwnBundle(flag: string, { home, env }: Machine): number | undefined {
  const { spawn } = process.getBuiltinModule('node:child_process');
  const child = spawn(process.execPath, [...NODE_FLAGS, __filename, flag], {
    // It shares no stream, process group or working folder with the agent, and so holds nothing up.
    detached: true,
    stdio: 'ignore',
    cwd: home,
    windowsHide: true,
    env,
  });
  return child.pid;
}
