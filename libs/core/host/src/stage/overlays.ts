import type { Bubble, Reaction } from '@open-pets/protocol';

const GESTURE_MS = 4_000;
const OUTCOME_MS = 5_000;
/** Nothing says when a plain busy reaction is over, so it ends by itself. */
const BUSY_MS = 30_000;
const READING_MS_PER_CHARACTER = 70;
const MAX_READING_MS = 12_000;

/** Something shown for a while over what the pet's sessions would show. */
export interface Overlay {
  reaction?: Reaction;
  bubble?: Bubble;
  /** How long the bubble stays. By default, long enough to read it. */
  durationMs?: number;
}

interface Timed<Value> {
  readonly value: Value;
  readonly from: number;
  readonly until: number;
  /** The session whose change this announces. */
  readonly sessionId?: string;
}

export interface PetOverlays {
  reaction?: Timed<Reaction>;
  bubble?: Timed<Bubble>;
  cue: number;
}

function reactionMs(reaction: Reaction): number {
  if (reaction === 'success' || reaction === 'error') return OUTCOME_MS;
  return reaction === 'waving' || reaction === 'celebrating' ? GESTURE_MS : BUSY_MS;
}

function bubbleMs({ reaction, bubble, durationMs }: Overlay): number {
  const least = reaction === 'success' || reaction === 'error' ? OUTCOME_MS : GESTURE_MS;
  const reading = (bubble?.text?.length ?? 0) * READING_MS_PER_CHARACTER;
  return durationMs ?? Math.min(Math.max(least, reading), MAX_READING_MS);
}

/** The timed overlays of every pet. */
export class Overlays {
  readonly #byPet = new Map<string, PetOverlays>();
  #cues = 0;

  of(petId: string): PetOverlays | undefined {
    return this.#byPet.get(petId);
  }

  anyPlaying(): boolean {
    return [...this.#byPet.values()].some(({ reaction, bubble }) => reaction ?? bubble);
  }

  play(petId: string, overlay: Overlay, now: number, sessionId?: string): void {
    const { reaction, bubble } = overlay;
    const pet = this.#byPet.get(petId) ?? { cue: 0 };
    const timed = <Value>(value: Value, ms: number): Timed<Value> => ({
      value,
      from: now,
      until: now + ms,
      sessionId,
    });

    if (reaction) {
      pet.reaction = reaction === 'idle' ? undefined : timed(reaction, reactionMs(reaction));
      pet.cue = ++this.#cues;
    }
    if (bubble) pet.bubble = timed(bubble, bubbleMs(overlay));
    this.#byPet.set(petId, pet);
  }

  /** A session has moved on, so what was played for it, or by a plain `react`, is out of date. */
  yieldTo(petId: string, sessionId: string): void {
    const pet = this.#byPet.get(petId);
    if (pet?.reaction && (pet.reaction.sessionId ?? sessionId) === sessionId)
      pet.reaction = undefined;
    if (pet?.bubble?.sessionId === sessionId) pet.bubble = undefined;
  }

  /** Pets that still play a session's last reaction, which they finish even if it has left. */
  announcing(): string[] {
    return [...this.#byPet].filter(([, pet]) => pet.reaction?.sessionId).map(([petId]) => petId);
  }

  /** Drops what is over or has no pet on stage. Returns the time until the next one is over. */
  expire(now: number, isOnStage: (petId: string) => boolean): number | undefined {
    let next = Infinity;
    for (const [petId, pet] of this.#byPet) {
      for (const part of ['reaction', 'bubble'] as const) {
        const timed = pet[part];
        if (timed && timed.from <= now && now < timed.until)
          next = Math.min(next, timed.until - now);
        else pet[part] = undefined;
      }
      if (!isOnStage(petId) && !pet.reaction?.sessionId) this.#byPet.delete(petId);
    }
    return next === Infinity ? undefined : next;
  }
}
