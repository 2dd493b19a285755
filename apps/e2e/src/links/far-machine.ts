import { join } from 'node:path';
import { DIST, type Finished, type Sandbox } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect } from 'vitest';

const HOOK = join(DIST, 'runtime', 'claude-hook.cjs');

/** Like ssh, it joins its words into a line, for a shell with a chatty login script and no Node. */
export const loginTo = (far: Sandbox): string[] => [
  ...[
    'env',
    '-i',
    `HOME=${far.home}`,
    `XDG_RUNTIME_DIR=${far.env.XDG_RUNTIME_DIR}`,
    'PATH=/nowhere',
  ],
  ...['/bin/sh', '-c', 'printf "Welcome!\\n{ no newline"; eval "exec $*"', 'sh'],
];

export async function farMachine(): Promise<Sandbox> {
  const far = useSandbox("far 'home' é");
  expect(await far.openpets(['setup', '--yes'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('can now link to this machine'),
  });
  return far;
}

export function hook(sandbox: Sandbox, name: string, session: string): Promise<Finished> {
  const payload = { hook_event_name: name, session_id: session, tool_name: 'Bash', cwd: '/a/shop' };
  return sandbox.run(process.execPath, [HOOK], { input: JSON.stringify(payload) });
}
