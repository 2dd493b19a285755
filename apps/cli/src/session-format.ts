// The templates of `sessions --format`.
import { type SessionRow, durationWords, stateWords } from '@open-pets/protocol';
import { InvalidArgumentError } from 'commander';

const FIELD = /\{(\w+)\}/g;

/** As in `--json`. */
const ROW_FIELDS = [
  'id',
  'label',
  'agent',
  'agentName',
  'project',
  'machine',
  'state',
  'activity',
  'need',
  'detail',
  'context',
  'since',
  'petId',
  'canJump',
  'muted',
] as const satisfies readonly (keyof SessionRow)[];

/** The row's own fields, and the two that the table puts in words. */
export const FIELDS = [...ROW_FIELDS, 'status', 'for'] as const;

type Field = (typeof FIELDS)[number];

export function parseTemplate(template: string): string {
  const unknown = [...template.matchAll(FIELD)].find(([, name]) => !FIELDS.includes(name as Field));
  if (!unknown) return template;
  throw new InvalidArgumentError(`${unknown[0]} is not one of: ${FIELDS.join(', ')}.`);
}

function valueOf(row: SessionRow, field: Field): string {
  if (field === 'status') return stateWords(row);
  if (field === 'for') return durationWords(Date.now() - row.since);
  return String(row[field] ?? '');
}

/**
 * tmux reads a command's output twice, as a format and then for its styles, and each reading halves
 * a run of `#`. The first one leaves a run alone that stands before a `[`.
 */
export function escapeForTmux(text: string): string {
  return text.replace(/(#+)(\[?)/g, (_run, hashes: string, bracket: string) => {
    return hashes.repeat(bracket ? 2 : 4) + bracket;
  });
}

/** `escape` applies to the values alone, so the template may hold a status bar's own markup. */
export function formatRow(
  template: string,
  row: SessionRow,
  escape: (value: string) => string = String,
): string {
  return template.replace(FIELD, (_field, name: Field) => escape(valueOf(row, name)));
}
