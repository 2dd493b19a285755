import { checkSpeech } from '@open-pets/agent-events';
import type { Shown } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { type HostError, invalidParams } from '../errors.ts';
import { Leases } from '../leases/service.ts';
import type { SomeHandlers } from '../router.ts';
import { SettingsStore } from '../settings.ts';
import type { Overlay } from './overlays.ts';
import type { Seat } from './seats.ts';
import { Stage } from './service.ts';

/**
 * Builds the function behind `pet.react`, `pet.say` and `pet.showMedia`. It shows an overlay on the
 * lease's pet, else on `onSeat`, else on the default pet. A refused line fails the call, but its
 * reaction still plays.
 */
export const makePerformer = Effect.gen(function* () {
  const stage = yield* Stage;
  const leases = yield* Leases;
  const settings = yield* SettingsStore;

  return Effect.fnUntraced(function* (
    overlay: Overlay,
    leaseId?: string,
    onSeat?: Seat,
  ): Effect.fn.Return<Shown, HostError> {
    const seat =
      leaseId === undefined
        ? (onSeat ?? stage.defaultSeat())
        : stage.seatOfLease(yield* leases.use(leaseId));
    const { reaction, bubble } = overlay;
    const line = bubble?.text === undefined ? undefined : checkSpeech(bubble.text);
    if (line && !line.ok) {
      stage.play(seat.pet.id, { reaction });
      return yield* invalidParams(line.reason);
    }

    stage.play(seat.pet.id, { ...overlay, bubble: bubble && { ...bubble, text: line?.message } });
    const shown = Boolean(reaction ?? bubble?.media) || settings.current().speechEnabled;
    const reason = shown ? undefined : 'speech_disabled';
    return { ok: true, reaction, shown, reason, leaseId: seat.isDefault ? undefined : leaseId };
  });
});

export const petHandlers = Effect.gen(function* () {
  const perform = yield* makePerformer;

  return {
    'pet.react': ({ reaction, leaseId }) => perform({ reaction }, leaseId),
    'pet.say': ({ message, reaction, leaseId }) =>
      perform({ reaction, bubble: { text: message } }, leaseId),
  } satisfies SomeHandlers;
});
