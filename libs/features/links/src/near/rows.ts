// The rows of one linked machine, as sessions of this host.
import { type Session, isListed } from '@open-pets/agent-events/sessions';
import { Sessions } from '@open-pets/host';
import type { SpeechCategory } from '@open-pets/protocol';
import * as Clock from 'effect/Clock';
import * as Effect from 'effect/Effect';
import { MAX_ROWS, type Row } from '../stream/messages.ts';
import { LinkDown } from './reasons.ts';

/** A row that has ended is remembered for some seconds, and takes up room until then. */
const MAX_REMEMBERED = 4 * MAX_ROWS;

const tooManyRows = new LinkDown({ message: 'The relay added and removed rows too fast.' });

export const rowIdOf = (machine: string, key: string): string => `${machine}/${key}`;

/** A row's id on its own machine. */
export const keyOf = ({ agent, session }: Session): string => `${agent}:${session}`;

const isPresent = (session: Session): boolean => session.ended === undefined || isListed(session);

export interface MachineRows {
  /** `farNow` is the far clock's time, which serves only to tell how old the row's state is. */
  show(row: Row, farNow: number, speech?: SpeechCategory): Effect.Effect<void, LinkDown>;
  remove(key: string): Effect.Effect<void>;
  keepOnly(keys: ReadonlySet<string>): Effect.Effect<void>;
  /** Shows every row as "no signal", until it is next shown. */
  loseSignal: Effect.Effect<void>;
}

export const machineRows = Effect.fnUntraced(function* (machine: string) {
  const sessions = yield* Sessions;
  const own = (): Session[] =>
    [...sessions.all.values()].filter((each) => each.machine === machine);

  const report = Effect.fnUntraced(function* (row: Row, ageMs: number, speech?: SpeechCategory) {
    const { key, began, since, isStale, canJump, ...facts } = row;
    const colon = key.indexOf(':');
    const serial = (sessions.all.get(rowIdOf(machine, key))?.reporter?.serial ?? 0) + 1;
    const sent = {
      ...facts,
      agent: key.slice(0, colon),
      session: key.slice(colon + 1),
      machine,
      speech,
      hasNoSignal: isStale,
      stateSince: (yield* Clock.currentTimeMillis) - ageMs,
      // The far side has decided already whether an outcome outlives its agent.
      keepsOutcome: true,
      reporter: { id: 'link', since: began, serial },
    };
    // A list that is full of sessions that need the user has no room, and that is not the link's fault.
    yield* Effect.ignore(sessions.report(sent));
  });

  function remove(key: string): Effect.Effect<void> {
    const session = sessions.all.get(rowIdOf(machine, key));
    if (!session || !isPresent(session)) return Effect.void;
    const began = session.began ?? 0;
    return report({ key, began, since: began, status: { state: 'idle' }, isOver: true }, 0);
  }

  const rows: MachineRows = {
    show: Effect.fnUntraced(function* (row, farNow, speech) {
      const isNew = !sessions.all.has(rowIdOf(machine, row.key));
      if (isNew && own().length >= MAX_REMEMBERED) return yield* tooManyRows;
      const now = yield* Clock.currentTimeMillis;
      yield* report(row, Math.min(Math.max(0, farNow - row.since), now), speech);
    }),
    remove,
    keepOnly: (keys) =>
      Effect.suspend(() =>
        Effect.forEach(own().map(keyOf), (key) => (keys.has(key) ? Effect.void : remove(key)), {
          discard: true,
        }),
      ),
    loseSignal: Effect.suspend(() =>
      Effect.forEach(own(), ({ id }) => sessions.act(id, { type: 'signal-lost' }), {
        discard: true,
      }),
    ),
  };
  return rows;
});
