import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format } from 'prettier';
import { expect, it } from 'vitest';
import { MOMENTS, SUBJECTS } from './moments.ts';

const PAGE = fileURLToPath(new URL('../../../docs/agents.md', import.meta.url));
const TABLE = /^\| Real agent .*\n(\|.*\n)+/m;
const WORDS = { waiting: 'needs you', none: 'leaves' };

function wordsFor(cell) {
  if (!cell) return 'not run';
  const [state] = cell.split(':');
  return WORDS[state] ?? state;
}

it('is the table in docs/agents.md ("npx vitest run moments.test --update" rewrites it)', async () => {
  const headings = ['Real agent', ...Object.values(MOMENTS)];
  // Agents that show the same at every moment share a row.
  const namesByStates = new Map();
  for (const { name, cells } of SUBJECTS) {
    const states = Object.keys(MOMENTS)
      .map((moment) => wordsFor(cells[moment]))
      .join(' | ');
    namesByStates.set(states, [...(namesByStates.get(states) ?? []), name]);
  }
  const rows = [...namesByStates].map(([states, names]) => [names.join('; '), states]);
  const lines = [headings, headings.map(() => '-'), ...rows].map(
    (row) => `| ${row.join(' | ')} |\n`,
  );

  const page = readFileSync(PAGE, 'utf8');
  expect(page).toMatch(TABLE);
  const rewritten = page.replace(TABLE, () => lines.join(''));
  await expect(await format(rewritten, { filepath: PAGE })).toMatchFileSnapshot(PAGE);
});
