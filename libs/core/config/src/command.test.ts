import { waitFor } from '@open-pets/testing';
import * as Effect from 'effect/Effect';
import * as Fiber from 'effect/Fiber';
import { expect, test, vi } from 'vitest';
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

test('a program that is stopped can first pass that on, and is killed if it stays', async () => {
  const { machine, sandbox } = useHome();
  const script = `trap 'touch ~/asked' TERM; echo $$ > ~/pid; while :; do sleep 0.05; done`;
  const fiber = Effect.runFork(runCommand(machine, { program: 'sh', args: ['-c', script] }));
  await waitFor('the program to start', () => sandbox.read('pid')?.endsWith('\n'));
  await Effect.runPromise(Fiber.interrupt(fiber));
  expect(sandbox.read('asked')).toBe('');
  await vi.waitFor(
    () => expect(() => process.kill(Number(sandbox.read('pid')), 0)).toThrow(),
    10_000,
  );
});
