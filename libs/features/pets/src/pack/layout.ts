import type { SheetLayout } from '@open-pets/protocol';
import * as Schema from 'effect/Schema';
import { refuse } from '../errors.ts';
import type { Image } from './image.ts';
import type { Manifest } from './manifest.ts';

const COLUMNS = 8;
const ROWS = { v1: 9, v2: 11 };
const CELL_ASPECT = 208 / 192;
const MIN_CELL = 16;
const MAX_CELLS = 256;
const ANIMATIONS = [
  'idle',
  'running-right',
  'running-left',
  'waving',
  'jumping',
  'failed',
  'waiting',
  'running',
  'review',
];

type Grid = Pick<SheetLayout, 'columns' | 'rows'>;

const Index = Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: MAX_CELLS }));
const isFrame = Schema.is(
  Schema.Struct({ width: Schema.Int, height: Schema.Int, columns: Index, rows: Index }),
);
const isCellList = Schema.is(Schema.Struct({ frames: Schema.Array(Index) }));
const isRowRun = Schema.is(Schema.Struct({ row: Index, frames: Index }));

/** The manifest's own grid, in either spelling, but only when it tiles the image. */
function declaredGrid({ width, height }: Image, fields: Manifest['fields']): Grid | undefined {
  const { frameWidth, frameHeight, cols, rows } = fields;
  // Most packs declare none, and a failed schema check is slow when there are hundreds.
  if (!fields.frame && !frameWidth) return undefined;
  const frame = fields.frame ?? { width: frameWidth, height: frameHeight, columns: cols, rows };
  if (!isFrame(frame) || frame.columns * frame.rows > MAX_CELLS) return undefined;
  const tiles = frame.width * frame.columns === width && frame.height * frame.rows === height;
  return tiles ? { columns: frame.columns, rows: frame.rows } : undefined;
}

/** Version 2 has two more rows. A resized sheet is whichever its shape is closer to. */
function standardGrid({ width, height }: Image): Grid {
  const fitting = height / ((width / COLUMNS) * CELL_ASPECT);
  if (Number.isInteger(fitting) && fitting >= ROWS.v1) return { columns: COLUMNS, rows: fitting };
  return { columns: COLUMNS, rows: fitting > (ROWS.v1 + ROWS.v2) / 2 ? ROWS.v2 : ROWS.v1 };
}

function cellsOf(animation: unknown, { columns }: Grid): readonly number[] {
  if (isCellList(animation)) return animation.frames.slice(0, MAX_CELLS);
  if (!isRowRun(animation)) return [];
  return Array.from({ length: animation.frames }, (_, index) => animation.row * columns + index);
}

function declaredCells(grid: Grid, fields: Manifest['fields']): Pick<SheetLayout, 'cells'> {
  const declared = Object.entries(fields.animations ?? {})
    .filter(([name]) => ANIMATIONS.includes(name))
    .map(([name, animation]) => [name, cellsOf(animation, grid)] as const)
    .filter(([, cells]) => cells.length > 0 && Math.max(...cells) < grid.columns * grid.rows);
  return declared.length > 0 ? { cells: Object.fromEntries(declared) } : {};
}

/**
 * Works out the grid from the image's size. The manifest's own grid is used only if it fits the
 * image.
 */
export function layoutOf(name: string, image: Image, { fields }: Manifest): SheetLayout {
  const grid = declaredGrid(image, fields) ?? standardGrid(image);
  const [cellWidth, cellHeight] = [image.width / grid.columns, image.height / grid.rows];
  if (Math.min(cellWidth, cellHeight) < MIN_CELL) {
    refuse(
      `${name} is too small at ${image.width}x${image.height}. A standard sprite sheet is 1536x1872.`,
    );
  }
  return { cellWidth, cellHeight, ...grid, ...declaredCells(grid, fields) };
}
