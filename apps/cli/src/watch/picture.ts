import { type HostView, type PetView, summaryLine } from '@open-pets/protocol';
import { type Room, STATE_STYLES, listLines } from './list.ts';
import { PET_COLUMNS, PET_ROWS, petAt } from './pet.ts';
import { type Style, fit, styled, wrap } from './text.ts';

/** A terminal of at least this width has room for the list beside the pet. */
const WIDE_COLUMNS = 96;
const MIN_COLUMNS_WITH_PET = 50;
/** The pet is left out if the list would otherwise have fewer lines than this. */
const MIN_LIST_ROWS = 6;
const GUTTER = '   ';

const KEYS = 'q quit   n next   enter jump   ↑↓ select   s seen   m mute   d dismiss';

export interface Scene {
  /** The host's view, or what to say while there is none. Old state is never shown. */
  host: Pick<HostView, 'sessions' | 'stage' | 'settings'> | string;
  selectedId?: string;
  /** How the last key turned out. */
  notice?: string;
}

export interface Picture {
  lines: string[];
  /** Absent when nothing changes with time. */
  changesInMs?: number;
}

export function selectedIndex({ host, selectedId }: Scene): number {
  const sessions = typeof host === 'string' ? [] : host.sessions;
  return Math.max(
    0,
    sessions.findIndex(({ id }) => id === selectedId),
  );
}

/**
 * The one pet to draw: that of the most urgent session, unless it is resting and another pet is
 * not.
 */
function leadingPet({ sessions, stage }: Exclude<Scene['host'], string>): PetView | undefined {
  const active = stage.filter(({ reaction, bubble }) => reaction !== 'idle' || bubble);
  return active.find(({ petId }) => petId === sessions[0]?.petId) ?? active[0];
}

function beside(pet: readonly string[], text: readonly string[]): string[] {
  return Array.from(
    { length: Math.max(pet.length, text.length) },
    (_, row) => `${pet[row] ?? ' '.repeat(PET_COLUMNS)}${GUTTER}${text[row] ?? ''}`,
  );
}

/** The whole screen at a moment. */
export function picture(scene: Scene, room: Room, now: number): Picture {
  const { host } = scene;
  const { columns, colourDepth } = room;
  const rows = Math.max(1, room.rows - 1);
  const line = (text: string, width: number, style?: Style): string =>
    styled(fit(text, width).trimEnd(), style, colourDepth);
  const paragraph = (text: string): string[] =>
    wrap(text, columns).map((part) => line(part, columns));
  /** A footer of several lines covers the end of the list. */
  const withFooter = (lines: string[], footer: string[]): string[] => {
    const length = Math.max(1, room.rows - footer.length);
    return [...Array.from({ length }, (_, row) => lines[row] ?? ''), ...footer].slice(0, room.rows);
  };

  if (typeof host === 'string') {
    return { lines: withFooter(paragraph(host), [line('q quit', columns, 'dim')]) };
  }

  const { sessions } = host;
  const [highest] = sessions;
  const leader = leadingPet(host);
  const pet = petAt(leader?.reaction ?? 'idle', now, colourDepth);
  const hint = highest ? '' : '"openpets setup" connects your agents.';
  const summary = summaryLine(sessions) + (host.settings.doNotDisturb ? ' (quiet)' : '');
  const heading = (width: number): string[] => [
    line(summary, width, highest ? STATE_STYLES[highest.state] : 'bold'),
    line(leader?.bubble?.text ? `“${leader.bubble.text}”` : hint, width),
  ];
  const list = (width: number, height: number): string[] =>
    listLines(sessions, selectedIndex(scene), now, { columns: width, rows: height, colourDepth });

  const rest = columns - PET_COLUMNS - GUTTER.length;
  const below = rows - PET_ROWS - 1;
  const isWide = columns >= WIDE_COLUMNS && rows >= PET_ROWS;
  const isTall =
    columns >= MIN_COLUMNS_WITH_PET && below >= Math.min(sessions.length, MIN_LIST_ROWS);

  function body(): string[] {
    if (isWide) return beside(pet.lines, ['', ...heading(rest), '', ...list(rest, rows - 4)]);
    if (!isTall) return [...heading(columns), ...list(columns, rows - 2)];
    const atEyeLevel = [...Array<string>(PET_ROWS / 2 - 1).fill(''), ...heading(rest)];
    return [...beside(pet.lines, atEyeLevel), '', ...list(columns, below)];
  }

  const nextSecondMs = highest ? 1000 - (now % 1000) : Infinity;
  const changesInMs = Math.min(isWide || isTall ? pet.changesInMs : Infinity, nextSecondMs);
  return {
    lines: withFooter(
      body(),
      scene.notice ? paragraph(scene.notice) : [line(KEYS, columns, 'dim')],
    ),
    changesInMs: Number.isFinite(changesInMs) ? changesInMs : undefined,
  };
}
