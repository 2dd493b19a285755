import * as Effect from 'effect/Effect';
import { expect, test } from 'vitest';
import { useHome } from '../test/home.ts';
import { runCommand } from './index.ts';

const run = (script: string, input?: Parameters<typeof runCommand>[2]) =>
  Effect.runPromise(runCommand(useHome().machine, { program: 'sh', args: ['-c', script] }, input));

test('any exit code is a result, and a program that reads its input finds it ended', async () => {
  expect(await run('cat; echo é >&2; exit 4')).toEqual({ code: 4, stdout: '', stderr: 'é\n' });
});

test('input can be held open until the answer has come', async () => {
  const { stdout } = await run('cat', { text: 'ping\n', until: (seen) => seen.includes('ping') });
  expect(stdout).toBe('ping\n');
});
