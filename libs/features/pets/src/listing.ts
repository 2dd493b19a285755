import { MAX_REQUEST_BYTES, type PetSummary, type ResultOf } from '@open-pets/protocol';

/**
 * Room that is kept free for the reply's envelope, whose id the caller chooses, and for the
 * result's other fields.
 */
const RESERVED_BYTES = 1024;

/** Version 1 clients refuse a reply that is larger than a request may be, so a long list is cut. */
export function listing(all: readonly PetSummary[], defaultPetId: string): ResultOf<'pets.list'> {
  const summaries = all.map(({ id, displayName, builtIn, broken }) => ({
    id,
    displayName,
    builtIn,
    broken,
  }));
  const bytesOf = (pet?: PetSummary): number => Buffer.byteLength(`${JSON.stringify(pet)},`);
  const defaultPet = summaries.find(({ id }) => id === defaultPetId);

  let room = MAX_REQUEST_BYTES - RESERVED_BYTES - bytesOf(defaultPet);
  const pets = summaries.filter((pet) => pet === defaultPet || (room -= bytesOf(pet)) >= 0);
  return { ok: true, defaultPetId, pets, total: all.length };
}
