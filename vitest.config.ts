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

const neverTests = ['**/node_modules/**', '**/dist/**', '**/fixtures/**', '**/templates/**'];

export default defineConfig({
  test: {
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
          exclude: [...neverTests, ...Object.values(separateSuites)],
          // These tests spend half their time waiting for other processes, so two share a core.
          maxWorkers: 4,
        },
      },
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
