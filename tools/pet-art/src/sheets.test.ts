import { readFileSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { expect, test } from 'vitest';

const PETS = fileURLToPath(new URL('../../../apps/host/pets/', import.meta.url));
const [WIDTH, HEIGHT] = [192, 208];
const FRAME_COUNTS = [6, 8, 8, 4, 5, 8, 6, 6, 6];

test.each(readdirSync(PETS))('the sheet of %s holds whole, distinct frames', async (id) => {
  const file = readFileSync(`${PETS}${id}/spritesheet.webp`);
  const { data, info } = await sharp(file)
    .extractChannel('alpha')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const cell = (row, column) =>
    Array.from({ length: HEIGHT }, (_, y) => {
      const start = (row * HEIGHT + y) * info.width + column * WIDTH;
      return data.subarray(start, start + WIDTH);
    });
  const inked = (alpha) => alpha > 160;
  const rows = FRAME_COUNTS.map((_, row) =>
    Array.from({ length: 8 }, (_, column) => cell(row, column)).filter((lines) =>
      lines.some((line) => line.some(inked)),
    ),
  );
  const cropped = rows.flatMap((frames, row) =>
    frames.flatMap((lines, column) => {
      const edge = [
        ...lines[0],
        ...lines[HEIGHT - 1],
        ...lines.flatMap((line) => [line[0], line[WIDTH - 1]]),
      ];
      return edge.some(inked) ? [`row ${row}, column ${column}`] : [];
    }),
  );
  const silhouettes = new Set(rows.flat().map((lines) => Buffer.concat(lines).toString('latin1')));

  expect([info.width, info.height]).toEqual([8 * WIDTH, 9 * HEIGHT]);
  expect(rows.map((frames) => frames.length)).toEqual(FRAME_COUNTS);
  expect(cropped).toEqual([]);
  expect(silhouettes.size).toBe(rows.flat().length);
  expect(file.length).toBeLessThan(250_000);
});
