import { stripVTControlCharacters } from 'node:util';
import { DEFAULT_SETTINGS as settings, REACTIONS, SESSION_STATES } from '@open-pets/protocol';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, it } from 'vitest';
import { picture } from './picture.ts';

const row = (id, fields = {}) => ({
  id,
  agentName: 'Claude Code',
  label: id,
  canJump: true,
  state: 'busy',
  activity: 'thinking',
  since: 0,
  petId: 'pip',
  ...fields,
});
const room = { columns: 80, rows: 24, colourDepth: 1 };

it('fits any room, whatever the names', () => {
  const label = fc.constantFrom('a', 'プロジェクト'.repeat(9), '👩‍👩‍👧 x'.repeat(20));
  const session = fc.record({
    label,
    machine: label,
    muted: fc.boolean(),
    state: fc.constantFrom(...SESSION_STATES),
  });
  const rooms = fc.record({
    columns: fc.integer({ min: 24, max: 140 }),
    rows: fc.integer({ min: 1, max: 40 }),
    colourDepth: fc.constantFrom(1, 4, 8, 24),
  });
  fc.assert(
    fc.property(fc.array(session), fc.constantFrom(...REACTIONS), rooms, (rows, reaction, any) => {
      const sessions = rows.map((fields, index) => row(`s${index}`, fields));
      const stage = [{ petId: 'pip', reaction, bubble: { text: 'word '.repeat(28) } }];
      const { lines } = picture({ host: { sessions, stage, settings } }, any, 86_000_000);
      expect(lines).toHaveLength(any.rows);
      const widths = lines.map((line) => stringWidth(stripVTControlCharacters(line)));
      expect(Math.max(...widths)).toBeLessThanOrEqual(any.columns);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it('shows a name as text', () => {
  const host = { sessions: [row('a', { label: '\x1b]0;title\x07' })], stage: [], settings };
  expect(picture({ host }, room, 0).lines.join('')).toContain('\ufffd]0;title\ufffd');
});

it('keeps the part of a label that differs, and names the machine', () => {
  const sessions = ['api', 'web'].map((end) => row(`customer-portal-${end}`, { machine: 'box' }));
  const text = (columns) =>
    picture({ host: { sessions, stage: [], settings } }, { ...room, columns }, 0).lines.join('\n');
  expect(text(80)).toMatch(/customer-portal-api +on box/);
  expect(text(40)).toMatch(/customer-…api.*\n.*customer-…web/);
});

it('scrolls to the selected session, and counts the rest', () => {
  const host = {
    sessions: Array.from({ length: 30 }, (_, n) => row(`s${n}`)),
    stage: [],
    settings,
  };
  const { lines } = picture({ host, selectedId: 's20' }, room, 0);
  expect(lines.at(-3)).toMatch(/^› busy: thinking +Claude Code +s20/);
  expect(lines.at(-2)).toBe('  and 21 more');
});

it('wakes only for a blink at rest, and not at all without a host', () => {
  expect(picture({ host: { sessions: [], stage: [], settings } }, room, 0).changesInMs).toBe(5_800);
  expect(picture({ host: 'Gone.' }, room, 0).changesInMs).toBeUndefined();
});

it('shows the whole of a long notice', () => {
  const notice =
    'Switched tmux to Claude Code in shop, but could not raise its window: no display.';
  const scene = { host: { sessions: [], stage: [], settings }, notice };
  const { lines } = picture(scene, { ...room, columns: 40 }, 0);
  expect(lines.slice(-3).join(' ')).toBe(notice);
});
