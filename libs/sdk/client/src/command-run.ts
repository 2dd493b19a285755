// The row of a command that `openpets run` watches over.
import { mkdirSync } from 'node:fs';
import { NEW_CONVERSATION, advance } from '@open-pets/agent-events/sessions';
import type { SessionChange, SessionEvent } from '@open-pets/protocol';
import { dataPath, thisMachine } from '@open-pets/protocol/paths';
import { unlessGone } from '@open-pets/protocol/processes';
import { toEvent } from './events.ts';
import { harmless, toolStart } from './in-process.ts';
import { keepEvent } from './kept-events.ts';
import { ReporterLink } from './reporter-link.ts';
import { selectTransport } from './select-transport.ts';
import { surroundings } from './sender.ts';
import { waitAtMost } from './wait-at-most.ts';

const CONFIRMATION_TIMEOUT_MS = 500;

export type RunOutcome = 'done' | 'failed' | 'interrupted';

export interface CommandRun {
  /** It is only classified, as testing or other work, and never sent. */
  command: readonly string[];
  label?: string;
  /** Whether an outcome that no host has confirmed may be left in the data folder. */
  mayKeep: boolean;
}

/** Leaves the events where a host on this machine finds them, even one that has never run yet. */
const keepForHost = harmless((events: readonly SessionEvent[]) => {
  if (selectTransport().kind !== 'local') return;
  const machine = thisMachine();
  mkdirSync(dataPath(machine), { recursive: true, mode: 0o700 });
  for (const event of events) keepEvent(event, machine);
});

/** Shows the command as busy. The function that it returns reports the outcome, and never rejects. */
export function reportRun(run: CommandRun): (outcome: RunOutcome) => Promise<void> {
  const session = Math.random().toString(36).slice(2, 10);
  // The folder may have been deleted, which does not stop a command from running.
  const folder = unlessGone(() => process.cwd());
  const origin = { session, pid: process.pid, folder, name: run.label };
  const sender = { ...surroundings(process.env), agent: 'run' };
  const link = new ReporterLink({});
  const events: SessionEvent[] = [];

  function report(...changes: (SessionChange | undefined)[]): void {
    for (const change of changes) {
      const at = Math.max(Date.now(), (events.at(-1)?.at ?? 0) + 1);
      const event =
        change && toEvent({ ...change, ...origin, keepsOutcome: true }, { ...sender, at });
      if (event) events.push(event);
    }
    link.update(events.at(-1) as SessionEvent, events.reduce(advance, NEW_CONVERSATION));
  }

  report({ kind: 'prompt' }, toolStart('bash', undefined, run.command.join(' ')));
  return async (outcome) => {
    report({ kind: outcome }, { kind: 'end' });
    await waitAtMost(link.send(), CONFIRMATION_TIMEOUT_MS);
    if (link.lastEndDelivered !== session && run.mayKeep) keepForHost(events);
  };
}
