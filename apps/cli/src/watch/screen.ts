import { type Key, emitKeypressEvents } from 'node:readline';
import type { Room } from './list.ts';

/** The alternate screen, with no cursor and no wrapping, and the way back. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[?7h\x1b[?25h\x1b[?1049l';

export interface Screen {
  room(): Room;
  /** Writes only the lines that have changed. */
  show(lines: readonly string[]): void;
}

export interface ScreenEvents {
  onKey(key: Key): void;
  /** The screen is blank, after a resize or a return from the background. */
  onCleared(): void;
}

/** Takes over the terminal. It is given back however the process exits, and for Ctrl+Z. */
export function takeScreen({ onKey, onCleared }: ScreenEvents): Screen {
  const { stdin, stdout } = process;
  const colourDepth = process.env.NO_COLOR ? 1 : stdout.getColorDepth();
  let shown: readonly string[] = [];

  function setTaken(taken: boolean): void {
    if (stdin.isTTY) stdin.setRawMode(taken);
    stdout.write(taken ? ENTER : LEAVE);
  }

  function clear(): void {
    shown = [];
    onCleared();
  }

  /** The process stops inside `kill`, and goes on from there after `fg`. */
  function suspend(): void {
    setTaken(false);
    process.off('SIGTSTP', suspend);
    process.kill(process.pid, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    setTaken(true);
    clear();
  }

  process.on('exit', () => setTaken(false)).on('SIGTSTP', suspend);
  stdout.on('resize', clear);
  // A terminal that has closed cannot be read or given back.
  stdin.on('error', () => process.exit());
  setTaken(true);

  if (stdin.isTTY) {
    emitKeypressEvents(stdin);
    stdin.on('keypress', (_text, key: Key) => {
      if (key.ctrl && key.name === 'z' && process.platform !== 'win32') process.kill(0, 'SIGTSTP');
      else if (key.ctrl && key.name === 'l') clear();
      else onKey(key);
    });
  }

  return {
    room: () => ({ columns: stdout.columns || 80, rows: stdout.rows || 24, colourDepth }),
    show(lines) {
      const changes = lines
        .map((line, row) => (line === shown[row] ? '' : `\x1b[${row + 1}H\x1b[2K${line}`))
        .join('');
      shown = lines;
      if (changes) stdout.write(changes);
    },
  };
}
