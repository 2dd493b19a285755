import { createTestHarness } from './testing/harness.ts';
import type { HarnessOptions, TestHarness } from './types/testing.ts';

export type * from './types/testing.ts';
export { createTestHarness };

/** A `ctx` with no plugin around it, for testing a function that takes one. */
export function createMockContext(
  options?: HarnessOptions,
): Pick<TestHarness, 'ctx' | 'calls'> & { harness: TestHarness } {
  const harness = createTestHarness({ start: () => undefined }, options);
  return { ctx: harness.ctx, calls: harness.calls, harness };
}
