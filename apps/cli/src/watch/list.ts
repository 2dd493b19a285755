import { type SessionRow, type SessionState, durationWords, stateWords } from '@open-pets/protocol';
import { briefState, contextUse } from '../session-words.ts';
import { type Style, fit, styled, widest } from './text.ts';

export const STATE_STYLES: Record<SessionState, Style> = {
  waiting: 'attention',
  failed: 'red',
  done: 'green',
  busy: 'cyan',
  stale: 'dim',
  idle: 'dim',
};

const MARKER_COLUMNS = 2;
const TIME_COLUMNS = 7;
const MIN_PROJECT_COLUMNS = 12;
const MAX_AGENT_COLUMNS = 20;
const GAP = '  ';

export interface Room {
  columns: number;
  rows: number;
  /** In bits, as `getColorDepth` gives it: 1 is no colour. */
  colourDepth: number;
}

/** The sessions that fit, scrolled to the selected one. */
function visibleRows(sessions: readonly SessionRow[], selected: number, rows: number) {
  const count = sessions.length > rows ? Math.max(1, rows - 1) : sessions.length;
  const first = Math.max(0, selected - count + 1);
  return sessions.slice(first, first + count);
}

/** As the room narrows, the context goes first, then the agent's name, then the state's detail. */
export function listLines(
  sessions: readonly SessionRow[],
  selected: number,
  now: number,
  { columns, rows, colourDepth }: Room,
): string[] {
  const shown = visibleRows(sessions, selected, rows);
  const free = columns - MARKER_COLUMNS - TIME_COLUMNS - GAP.length * 2;
  const hasDetail = free - widest(shown.map(stateWords)) >= MIN_PROJECT_COLUMNS;
  const stateOf = hasDetail ? stateWords : briefState;

  const stateColumns = widest(shown.map(stateOf));
  const agentColumns = Math.min(MAX_AGENT_COLUMNS, widest(shown.map((row) => row.agentName)));
  const besideAgent = free - stateColumns - agentColumns - GAP.length;
  const hasAgent = besideAgent >= MIN_PROJECT_COLUMNS;
  const nameOf = (row: SessionRow): string => row.project ?? (hasAgent ? '' : row.agentName);
  const nameColumns = Math.min(
    widest(shown.map(nameOf)),
    hasAgent ? besideAgent : free - stateColumns,
  );
  const contextOf = (row: SessionRow): string => contextUse(row) && `context ${contextUse(row)}`;
  const contextColumns = widest(shown.map(contextOf));
  const hasContext = contextColumns > 0 && besideAgent - nameColumns >= contextColumns + GAP.length;

  const lines = shown.map((row) => {
    const isSelected = row === sessions[selected];
    const cells = [
      styled(fit(stateOf(row), stateColumns), STATE_STYLES[row.state], colourDepth),
      ...(hasAgent ? [fit(row.agentName, agentColumns)] : []),
      styled(fit(nameOf(row), nameColumns), isSelected ? 'bold' : undefined, colourDepth),
      ...(hasContext ? [styled(fit(contextOf(row), contextColumns), 'dim', colourDepth)] : []),
      styled(durationWords(now - row.since), 'dim', colourDepth),
    ];
    return (isSelected ? '› ' : '  ') + cells.join(GAP);
  });
  const left = sessions.length - shown.length;
  return left > 0 ? [...lines, styled(`  and ${left} more`, 'dim', colourDepth)] : lines;
}
