import type { JsonTestResults } from 'vitest/reporters';
import { type Inventory, programOf } from './programs.ts';

export interface Summary {
  /** One line for each agent that has tests in the run. */
  lines: string[];
  /** The agents that could not run. */
  skipped: string[];
}

export function summarize(inventory: Inventory, results: JsonTestResults): Summary {
  const tests = results.testResults.flatMap((file) => file.assertionResults);
  const summary: Summary = { lines: [], skipped: [] };

  for (const [id, found] of Object.entries(inventory)) {
    const { title } = programOf(id);
    const own = tests.filter((test) => test.ancestorTitles.includes(title));
    const count = (status: string): number => own.filter((test) => test.status === status).length;
    const [passed, failed] = [count('passed'), count('failed')];

    if ('unavailable' in found && own.length > 0) {
      summary.skipped.push(title);
      summary.lines.push(`${title.padEnd(15)}skipped: ${found.unavailable}`);
    } else if ('version' in found && passed + failed > 0) {
      const outcome = `${passed} passed${failed > 0 ? `, ${failed} FAILED` : ''}`;
      summary.lines.push(`${title.padEnd(15)}${found.version.padEnd(12)}${outcome}`);
    }
  }
  return summary;
}
