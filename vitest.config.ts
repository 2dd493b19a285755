import { defineConfig } from 'vitest/config';

/** Suites that need more than `npm test` does. A file joins one through its name. */
const separateSuites = {
  agents: '**/*.agent.test.ts',
  'agent-faults': '**/*.agent-faults.test.ts',
  desktop: '**/*.electron.test.ts',
  packages: '**/*.package.test.ts',
  windows: '**/*.windows.test.ts',
};

const globalSetups: Record<string, string> = {
  desktop: 'apps/desktop/test/prepare.ts',
  packages: 'tools/packages/test/installer-settings.ts',
  windows: 'tools/agents/src/windows/prepare.ts',
};

/** The tests of `npm test` that mock a module, or whose reporters keep running, get a process each. */
const isolatedTests = '**/*.isolated.test.ts';

const neverTests = ['**/node_modules/**', '**/dist/**', '**/fixtures/**', '**/templates/**'];

export default defineConfig({
  test: {
    // Tests spend half their time waiting for other processes, so two share a core.
    maxWorkers: 4,
    setupFiles: ['tools/testing/src/isolate-home.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The packages suite ends by deleting its npm cache.
    teardownTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'product',
          include: ['{apps,libs,tools}/**/*.test.ts'],
          exclude: [...neverTests, isolatedTests, ...Object.values(separateSuites)],
          // Starting a process and loading the libraries for each file would add a fifth to the time.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'isolated', include: [isolatedTests], exclude: neverTests } },
      ...Object.entries(separateSuites).map(([name, pattern]) => ({
        extends: true as const,
        test: {
          name,
          include: [pattern],
          exclude: neverTests,
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
          testTimeout: 300_000,
          expect: { requireAssertions: true, poll: { timeout: 60_000 } },
          globalSetup: globalSetups[name] ?? [],
        },
      })),
    ],
  },
});
