import { checkSpeech } from '@open-pets/agent-events';
import type { Shown } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import { HostError } from '../errors.ts';
import { Leases } from '../leases/service.ts';
import { Router } from '../router.ts';
import { LeaseIdText, ReactionName } from '../schemas.ts';
import { SettingsStore } from '../settings.ts';
import type { Overlay } from './overlays.ts';
import { Stage } from './service.ts';

const leaseId = Schema.optional(LeaseIdText);

/**
 * Builds the function behind `pet.react`, `pet.say` and `pet.showMedia`. It shows an overlay on the
 * lease's pet or the default one. A refused line fails the call, but its reaction still plays.
 */
export const makePerformer = Effect.gen(function* () {
  const stage = yield* Stage;
  const leases = yield* Leases;
  const settings = yield* SettingsStore;

  return Effect.fnUntraced(function* (
    overlay: Overlay,
    leaseId?: string,
  ): Effect.fn.Return<Shown, HostError> {
    const seat =
      leaseId === undefined ? stage.defaultSeat() : stage.seatOfLease(yield* leases.use(leaseId));
    const { reaction, bubble } = overlay;
    const line = bubble?.text === undefined ? undefined : checkSpeech(bubble.text);
    if (line && !line.ok) {
      stage.play(seat.pet.id, { reaction });
      return yield* new HostError({ code: 'invalid_params', message: line.reason });
    }

    stage.play(seat.pet.id, { ...overlay, bubble: bubble && { ...bubble, text: line?.message } });
    const shown = Boolean(reaction ?? bubble?.media) || settings.current().speechEnabled;
    const reason = shown ? undefined : 'speech_disabled';
    return { ok: true, reaction, shown, reason, leaseId: seat.isDefault ? undefined : leaseId };
  });
});

export const petMethods = Effect.gen(function* () {
  const router = yield* Router;
  const perform = yield* makePerformer;

  router.method('pet.react', Schema.Struct({ reaction: ReactionName, leaseId }), (params) =>
    perform({ reaction: params.reaction }, params.leaseId),
  );
  router.method(
    'pet.say',
    Schema.Struct({ message: Schema.String, reaction: Schema.optional(ReactionName), leaseId }),
    (params) =>
      perform({ reaction: params.reaction, bubble: { text: params.message } }, params.leaseId),
  );
});
