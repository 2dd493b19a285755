import {
  BUILT_IN_PET_ID,
  type FallbackReason,
  PET_ID_PATTERN,
  type PetSummary,
  type Settings,
} from '@open-pets/protocol';

/** A session or lease that needs a pet. */
export interface Holder {
  readonly key: string;
  readonly requestedPetId?: string;
}

export interface Seat {
  readonly pet: PetSummary;
  readonly isDefault: boolean;
  readonly source: 'default' | 'request' | 'pool';
  readonly fallbackReason?: FallbackReason;
}

export interface Cast {
  readonly pets: ReadonlyMap<string, PetSummary>;
  readonly settings: Pick<Settings, 'defaultPetId' | 'petPoolEnabled' | 'petPool'>;
}

export function defaultSeat({ pets, settings }: Cast): Seat {
  const chosen = pets.get(settings.defaultPetId);
  if (chosen && !chosen.broken) return { pet: chosen, isDefault: true, source: 'default' };
  return {
    pet: pets.get(BUILT_IN_PET_ID) as PetSummary,
    isDefault: true,
    source: 'default',
    fallbackReason: 'default_broken_fallback_builtin',
  };
}

/** A pet that cannot be had is no error: its holder lands on the default pet. */
export function requestedSeat(id: string, cast: Cast): Seat {
  const fallback = defaultSeat(cast);
  const pet = cast.pets.get(id);
  if (id === BUILT_IN_PET_ID || id === fallback.pet.id) return fallback;
  if (!PET_ID_PATTERN.test(id)) return { ...fallback, fallbackReason: 'invalid_pet_id' };
  if (!pet) return { ...fallback, fallbackReason: 'pet_not_installed' };
  if (pet.broken) return { ...fallback, fallbackReason: 'pet_broken' };
  return { pet, isDefault: false, source: 'request' };
}

export function poolSeat(pet: PetSummary, cast: Cast): Seat {
  return { pet, isDefault: pet.id === defaultSeat(cast).pet.id, source: 'pool' };
}

function isEligible(pet: PetSummary | undefined): pet is PetSummary {
  return pet !== undefined && !pet.broken && !pet.builtIn;
}

/** The first free slot; with none, a random eligible pet, and one that nobody has if there is any. */
function pickFromPool(
  cast: Cast,
  taken: ReadonlySet<string>,
  random: () => number,
): PetSummary | undefined {
  const isFree = (pet: PetSummary): boolean => !taken.has(pet.id);
  const { petPool } = cast.settings;
  const slots = petPool.length > 0 ? petPool : [...cast.pets.keys()];
  const slot = slots
    .map((id) => cast.pets.get(id))
    .filter(isEligible)
    .find(isFree);
  if (slot) return slot;

  const eligible = [...cast.pets.values()].filter(isEligible);
  const choices = eligible.some(isFree) ? eligible.filter(isFree) : eligible;
  return choices[Math.floor(random() * choices.length)];
}

/**
 * Gives every holder a pet. A request always wins, and a holder keeps its pool pet unless it
 * shares that while another is free. Seats exist only for present holders, so a slot cannot leak.
 */
export function assignSeats(
  holders: readonly Holder[],
  previous: ReadonlyMap<string, Seat>,
  cast: Cast,
  random: () => number = Math.random,
): Map<string, Seat> {
  const fallback = defaultSeat(cast);
  const seats = new Map<string, Seat>();

  const taken = new Set<string>();
  function give(key: string, seat: Seat): void {
    seats.set(key, seat);
    if (seat.source !== 'default') taken.add(seat.pet.id);
  }
  function heldBy(key: string): PetSummary | undefined {
    const held = previous.get(key);
    const pet = held?.source === 'pool' ? cast.pets.get(held.pet.id) : undefined;
    return isEligible(pet) ? pet : undefined;
  }

  for (const { key, requestedPetId } of holders) {
    if (requestedPetId !== undefined) give(key, requestedSeat(requestedPetId, cast));
    else if (!cast.settings.petPoolEnabled) give(key, fallback);
  }
  for (const { key } of holders) {
    const pet = seats.has(key) ? undefined : heldBy(key);
    if (pet && !taken.has(pet.id)) give(key, poolSeat(pet, cast));
  }
  // These are new, or share the pet that they have.
  for (const { key } of holders) {
    if (seats.has(key)) continue;
    const picked = pickFromPool(cast, taken, random);
    const pet = picked && taken.has(picked.id) ? (heldBy(key) ?? picked) : picked;
    give(key, pet ? poolSeat(pet, cast) : fallback);
  }
  return seats;
}
