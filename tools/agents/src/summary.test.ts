import { expect, it } from 'vitest';
import type { JsonTestResults } from 'vitest/reporters';
import { summarize } from './summary.ts';

const installed = (version: string) => ({ version, path: '', folders: [], cache: '' });

it('gives each tested agent a line, and names those that could not run', () => {
  const assertionResults = [
    ['Codex', 'passed'],
    ['Codex', 'failed'],
    ['Pi', 'skipped'],
    ['Pi on Node 20', 'passed'],
  ].map(([title, status]) => ({ ancestorTitles: [title], status }));

  const { lines, skipped } = summarize(
    {
      pnpm: installed('10.0.0'),
      codex: installed('1.2.3'),
      pi: { unavailable: 'no Node 24' },
      'pi-legacy': installed('0.1.0'),
    },
    { testResults: [{ assertionResults }] } as JsonTestResults,
  );

  expect(lines.map((line) => line.split(/ {2,}/))).toEqual([
    ['Codex', '1.2.3', '1 passed, 1 FAILED'],
    ['Pi', 'skipped: no Node 24'],
    ['Pi on Node 20', '0.1.0', '1 passed'],
  ]);
  expect(skipped).toEqual(['Pi']);
});
