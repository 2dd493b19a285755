import { onTestFinished } from 'vitest';
import { Sandbox } from './sandbox.ts';

/** A sandbox that is disposed of when the running test ends. */
export function useSandbox(homeName?: string): Sandbox {
  const sandbox = new Sandbox(homeName);
  onTestFinished(() => sandbox.dispose());
  return sandbox;
}
