import type { Follower } from '@open-pets/client/follow';
import { summaryLine } from '@open-pets/protocol';
import { HOST_AWAY } from '../session-words.ts';

function printChanges(): (line: string) => void {
  let last: string | undefined;
  return (line) => {
    if (line !== last) process.stdout.write(`${line}\n`);
    last = line;
  };
}

/** One JSON object a line, each with the whole state. */
export function jsonStream(): Follower {
  const print = printChanges();
  return {
    onView({ sessions, stage }) {
      const pets = stage.map(({ petId, reaction, bubble, needsYou }) => {
        return { petId, reaction, says: bubble?.text ?? null, needsYou };
      });
      print(JSON.stringify({ appRunning: true, sessions, pets }));
    },
    onAway: () => print(JSON.stringify({ appRunning: false, sessions: [], pets: [] })),
  };
}

/** For a pipe or a status bar: the line of `sessions --short`, whenever it changes. */
export function summaryStream(): Follower {
  const print = printChanges();
  return {
    onView: ({ sessions }) => print(summaryLine(sessions)),
    onAway: () => print(HOST_AWAY),
  };
}
