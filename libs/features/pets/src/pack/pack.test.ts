import { PET_ID_PATTERN } from '@open-pets/protocol';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SHEET } from '../../test/packs.ts';
import { PetError } from '../errors.ts';
import { layoutOf } from './layout.ts';
import { readPack } from './pack.ts';

const IMAGE = { format: 'webp', width: 1536, height: 1872 } as const;
const count = fc.integer({ min: -2, max: 300 });
const orJunk = (arbitrary) =>
  fc.oneof({ arbitrary, weight: 5 }, { arbitrary: fc.jsonValue(), weight: 1 });
const text = orJunk(fc.string({ unit: 'binary', maxLength: 100 }));
const animation = orJunk(fc.record({ row: count, frames: fc.oneof(count, fc.array(count)) }));
const manifests = fc.record(
  {
    id: text,
    displayName: text,
    description: text,
    spritesheetPath: text,
    frame: orJunk(fc.record({ width: count, height: count, columns: count, rows: count })),
    animations: orJunk(fc.record({ idle: animation, waving: animation })),
  },
  { requiredKeys: [] },
);
const files = fc.oneof(
  fc.uint8Array(),
  fc.json().map((json) => Buffer.from(json)),
  manifests.map((manifest) => Buffer.from(JSON.stringify(manifest))),
);

test('any manifest gives a usable pet or a worded refusal', async () => {
  let usable = 0;
  const property = fc.asyncProperty(files, fc.string(), async (bytes, name) => {
    const read = async (path) => (path === 'pet.json' ? Buffer.from(bytes) : SHEET);
    const pack = await readPack({ name, files: [], read }).catch((error) => error);
    if (pack instanceof Error) return void expect(pack).toBeInstanceOf(PetError);

    const { cellWidth, columns, rows, cells = {} } = layoutOf('sheet', IMAGE, pack.manifest);
    expect(pack.id).toMatch(PET_ID_PATTERN);
    expect(pack.manifest.displayName).toMatch(/^\P{Cc}{0,80}$/u);
    expect(cellWidth * columns).toBe(IMAGE.width);
    expect(Math.max(0, ...Object.values(cells).flat())).toBeLessThan(columns * rows);
    usable += 1;
  });
  await fc.assert(property, { seed: 7, numRuns: 1500 });
  expect(usable).toBeGreaterThan(200);
});
