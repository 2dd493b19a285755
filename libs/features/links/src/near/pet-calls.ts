// All that a linked machine may ask of this host: to use the pet, and to learn which pet that is.
import { type Seat, Stage, View, appStatus, makePerformer } from '@open-pets/host';
import { ReactionName, shortText } from '@open-pets/protocol/table';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import { type Answerer, answerer } from '../stream/calls.ts';
import { RowKey } from '../stream/messages.ts';
import { rowIdOf } from './rows.ts';

const { Struct, optional } = Schema;

/** Whose pet is meant: that of one of the machine's rows, else the one asked for, else the default. */
const holder = { key: optional(RowKey), pet: optional(shortText(128)) };
const Holder = Struct(holder);
const Performance = Struct({
  ...holder,
  reaction: optional(ReactionName),
  message: optional(Schema.String),
});

export type Holder = typeof Holder.Type;

export const petCalls = Effect.fnUntraced(function* (machine: string) {
  const stage = yield* Stage;
  const view = yield* View;
  const perform = yield* makePerformer;

  function seatOf({ key, pet }: Holder): Seat {
    const ofRow = key && stage.seating().seats.get(rowIdOf(machine, key));
    if (ofRow) return ofRow;
    return pet === undefined ? stage.defaultSeat() : stage.seatOfPet(pet);
  }

  function describeSeat(asked: Holder): Seat {
    const seat = seatOf(asked);
    // The library knows more of a pet than the far side is to learn.
    const { id, displayName, builtIn, broken } = seat.pet;
    return { ...seat, pet: { id, displayName, builtIn, broken } };
  }

  return new Map<string, Answerer>([
    ['status', () => Effect.sync(() => appStatus(stage, view))],
    ['seat', answerer(Holder, (asked) => Effect.sync(() => describeSeat(asked)))],
    [
      'perform',
      answerer(Performance, ({ reaction, message, ...asked }) => {
        const bubble = message === undefined ? undefined : { text: message };
        return perform({ reaction, bubble }, undefined, seatOf(asked));
      }),
    ],
  ]);
});
