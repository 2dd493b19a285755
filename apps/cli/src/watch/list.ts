import { type SessionRow, type SessionState, durationWords, stateWords } from '@open-pets/protocol';
import { briefState, contextUse, notesOn } from '../session-words.ts';
import { type Style, fit, fitLabel, styled, widest } from './text.ts';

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
const MIN_LABEL_COLUMNS = 12;
const MIN_REMARK_COLUMNS = 7;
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

function remarksOn(row: SessionRow): string {
  const context = contextUse(row);
  return [row.machine && `on ${row.machine}`, notesOn(row), context && `context ${context}`]
    .filter(Boolean)
    .join(', ');
}

/** As the room narrows, the remarks go first, then the agent's name, then the state's detail. */
export function listLines(
  sessions: readonly SessionRow[],
  selected: number,
  now: number,
  { columns, rows, colourDepth }: Room,
): string[] {
  const shown = visibleRows(sessions, selected, rows);
  const labels = sessions.map(({ label }) => label);
  const free = columns - MARKER_COLUMNS - TIME_COLUMNS - GAP.length * 2;
  const hasDetail = free - widest(shown.map(stateWords)) >= MIN_LABEL_COLUMNS;
  const stateOf = hasDetail ? stateWords : briefState;

  const stateColumns = widest(shown.map(stateOf));
  const agentColumns = Math.min(MAX_AGENT_COLUMNS, widest(shown.map((row) => row.agentName)));
  const besideAgent = free - stateColumns - agentColumns - GAP.length;
  const hasAgent = besideAgent >= MIN_LABEL_COLUMNS;
  const labelColumns = Math.min(
    widest(shown.map(({ label }) => label)),
    hasAgent ? besideAgent : free - stateColumns,
  );
  const remarkRoom = besideAgent - labelColumns - GAP.length;
  const remarkColumns =
    remarkRoom < MIN_REMARK_COLUMNS ? 0 : Math.min(widest(shown.map(remarksOn)), remarkRoom);

  const lines = shown.map((row) => {
    const isSelected = row === sessions[selected];
    const label = fitLabel(row.label, labels, labelColumns);
    const cells = [
      styled(fit(stateOf(row), stateColumns), STATE_STYLES[row.state], colourDepth),
      ...(hasAgent ? [fit(row.agentName, agentColumns)] : []),
      styled(label, isSelected ? 'bold' : undefined, colourDepth),
      ...(remarkColumns ? [styled(fit(remarksOn(row), remarkColumns), 'dim', colourDepth)] : []),
      styled(durationWords(now - row.since), 'dim', colourDepth),
    ];
    return (isSelected ? '› ' : '  ') + cells.join(GAP);
  });
  const left = sessions.length - shown.length;
  return left > 0 ? [...lines, styled(`  and ${left} more`, 'dim', colourDepth)] : lines;
}
