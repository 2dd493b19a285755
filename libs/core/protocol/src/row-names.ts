import type { SessionRow } from './sessions.ts';

/**
 * The row that a person means by a name: its id, else its label, its project or the start of its
 * id. The id may lack its `agent:` prefix.
 */
export function rowNamed(
  rows: readonly SessionRow[],
  name: string,
): { row: SessionRow; problem?: undefined } | { row?: undefined; problem: string } {
  const ways: ((row: SessionRow) => boolean)[] = [
    ({ id, agent }) => id === name || id === `${agent}:${name}`,
    ({ label }) => label === name,
    ({ project }) => project === name,
    ({ id, agent }) => id.startsWith(name) || id.startsWith(`${agent}:${name}`),
  ];
  const fits = ways.find((way) => rows.some(way));
  const [row, ...others] = fits ? rows.filter(fits) : [];
  if (row && others.length === 0) return { row };

  const fault = row ? `${others.length + 1} sessions fit that name` : 'There is no such session';
  return { problem: `${fault}. "openpets sessions" lists their ids.` };
}
