import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format } from 'prettier';
import { expect, it } from 'vitest';
import { MOMENTS, SUBJECT_NAMES, TRUE_STATES } from './moments.ts';

const PAGE = fileURLToPath(new URL('../../../docs/agents.md', import.meta.url));
const TABLE = /^\| Real agent .*\n(\|.*\n)+/m;
const WORDS = { waiting: 'needs you', none: 'leaves' };

it('is the table in docs/agents.md ("npx vitest run moments.test --update" rewrites it)', async () => {
  const headings = ['Real agent', ...Object.values(MOMENTS)];
  const rows = Object.entries(TRUE_STATES).map(([subject, states]) => [
    SUBJECT_NAMES[subject],
    ...Object.keys(MOMENTS)
      .map((moment) => states[moment].split(':')[0])
      .map((state) => WORDS[state] ?? state),
  ]);
  const lines = [headings, headings.map(() => '-'), ...rows].map(
    (row) => `| ${row.join(' | ')} |\n`,
  );

  const page = readFileSync(PAGE, 'utf8');
  expect(page).toMatch(TABLE);
  const rewritten = page.replace(TABLE, () => lines.join(''));
  await expect(await format(rewritten, { filepath: PAGE })).toMatchFileSnapshot(PAGE);
});
