import type { PetInfo, SheetLayout } from '@open-pets/protocol';
import { fetchFile } from '../host/api.ts';
import type { Size } from './box.ts';
import { decode } from './decode.ts';
import type { Cuttings } from './decode.worker.ts';

/** A sheet decoded at the size that it is drawn at, so that a frame is a plain copy. */
export interface Sheet {
  cuttings: Cuttings;
  /** The canvas that its cells fit. */
  box: Size;
  cell: Size;
  layout: SheetLayout;
}

interface SharedSheet {
  sheet: Promise<Sheet>;
  users: number;
  request: AbortController;
}

/** Decoding is heavy: more at once would make scrolling through a gallery stutter. */
const DECODING_LANES = 2;

const shared = new Map<string, SharedSheet>();
const lanes = Array.from({ length: DECODING_LANES }, (): Promise<unknown> => Promise.resolve());

async function load(pet: PetInfo, box: Size, signal: AbortSignal): Promise<Sheet> {
  const { cellWidth, cellHeight, columns, rows } = pet.layout;
  const fit = Math.min(box.width / cellWidth, box.height / cellHeight);
  const cell = { width: Math.round(cellWidth * fit), height: Math.round(cellHeight * fit) };
  const file = await fetchFile('sheet', pet.id, signal);
  const cuttings = await decode({ file, cell, columns, rows });
  return { cuttings, box, cell, layout: pet.layout };
}

function enqueue(pet: PetInfo, box: Size): SharedSheet {
  const request = new AbortController();
  const sheet = Promise.resolve(lanes.shift()).then(() => load(pet, box, request.signal));
  lanes.push(sheet.catch(() => undefined));
  return { sheet, users: 0, request };
}

/** A pet's sheet with cells that fit `box`. Its memory is freed when the last user releases it. */
export function borrowSheet(pet: PetInfo, box: Size): { sheet: Promise<Sheet>; release(): void } {
  const key = [pet.id, pet.revision, box.width].join(' ');
  const entry = shared.get(key) ?? enqueue(pet, box);
  shared.set(key, entry);
  entry.users += 1;

  const release = (): void => {
    if (--entry.users > 0) return;
    shared.delete(key);
    entry.request.abort();
    entry.sheet
      .then(({ cuttings }) => cuttings.forEach((cutting) => cutting?.image.close()))
      .catch(() => undefined);
  };
  return { sheet: entry.sheet, release };
}
