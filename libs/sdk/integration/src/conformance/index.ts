import type { Integration } from '../integration.ts';
import { CHECKS, type Check, OUR_DATA } from './checks.ts';
import { ROOT_CHECKS, SAFETY_CHECKS } from './safety.ts';
import { Trial, type TrialOptions } from './trial.ts';

export { Trial, type TrialOptions };

export interface ConformanceOptions extends Omit<TrialOptions, 'scope'> {
  /** From `node:test` or Vitest. */
  test(name: string, body: () => Promise<void>): unknown;
  /** Vitest's, where it insists that each test calls it. */
  expect?(result: Promise<void>): { resolves: { toBeUndefined(): unknown } };
  /** Sets the stage, such as with a stand-in for the agent's command in `trial.bin`. */
  prepare?(trial: Trial): void;
  /** Files that the agent's own command writes, which removal cannot give back byte for byte. */
  agentFiles?: RegExp;
}

/** Registers the tests that every integration must pass, for each of its scopes. */
export function conformance(integration: Integration, options: ConformanceOptions): void {
  const { test, expect, prepare, agentFiles, ...trialOptions } = options;

  const run = async (check: Check, scope: TrialOptions['scope']): Promise<void> => {
    const trial = new Trial(integration, { ...trialOptions, scope });
    const isUsers = ([path]: [string, string]): boolean =>
      !path.includes(OUR_DATA) && !agentFiles?.test(path);
    try {
      prepare?.(trial);
      await check(trial, () =>
        Object.fromEntries(Object.entries(trial.snapshot()).filter(isUsers)),
      );
    } finally {
      trial.dispose();
    }
  };

  const checks = { ...CHECKS, ...SAFETY_CHECKS, ...(process.geteuid?.() === 0 && ROOT_CHECKS) };
  for (const scope of integration.scopes) {
    for (const [name, check] of Object.entries(checks)) {
      test(`${integration.id}, ${scope} scope: ${name}`, async () => {
        await (expect ? expect(run(check, scope)).resolves.toBeUndefined() : run(check, scope));
      });
    }
  }
}
