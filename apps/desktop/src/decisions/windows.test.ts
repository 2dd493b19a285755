import { expect, it } from 'vitest';
import { readHitAreas, readPoint, takesClick } from './hit-areas.ts';
import { MAX_PET_WINDOWS, petWindowOptions, planWindows, reopenDelayMs } from './windows.ts';

const stage = [
  { petId: 'pip', isDefault: true, hidden: true },
  { petId: 'bolt', isDefault: false },
];
const noPlugins = { plugins: [] };

it('plans a window for each pet, hidden or not, up to a limit', () => {
  expect(planWindows({ stage, plugins: noPlugins })).toEqual([
    { petId: 'pip', placeKey: '@default', focusable: false, cutOut: false },
    { petId: 'bolt', placeKey: 'bolt', focusable: false, cutOut: false },
  ]);
  const crowd = Array.from({ length: 50 }, (_, index) => ({ petId: `pet-${index}` }));
  expect(planWindows({ stage: crowd, plugins: noPlugins })).toHaveLength(MAX_PET_WINDOWS);
});

it.each([
  [{ plugins: [], openForm: { pluginId: 'a', commandId: 'b' } }, true],
  [{ plugins: [{}, { surface: { bubbles: [{ input: { fields: [] } }] } }] }, true],
  [{ plugins: [{ surface: { bubbles: [{ text: 'Hi' }] } }] }, false],
])('lets only the default pet take the keyboard, and only for an input: %#', (plugins, can) => {
  expect(planWindows({ stage, plugins }).map(({ focusable }) => focusable)).toEqual([can, false]);
});

it.each(['linux', 'darwin', 'win32'])('opens a sandboxed window unseen on %s', (platform) => {
  const [plan] = planWindows({ stage, plugins: noPlugins });
  const options = petWindowOptions(plan, platform, 'preload.cjs');
  expect(options).toMatchObject({
    show: false,
    focusable: platform === 'win32',
    webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false },
  });
  expect(options.type).toBe(platform === 'darwin' ? 'panel' : undefined);
});

it('reopens a crashed page quickly, and a page that keeps crashing slowly', () => {
  expect([0, 500, 40_000].map((last) => reopenDelayMs(last, 100))).toEqual([500, 1000, 60_000]);
  expect(reopenDelayMs(60_000, 3_600_000)).toBe(500);
});

it('keeps only well-formed hit areas, cut to the window', () => {
  const area = { x: 300, y: 500, width: 100, height: 100 };
  const sent = [area, null, 7, { ...area, x: '1' }, { ...area, y: NaN }, { ...area, width: -5 }];
  expect(readHitAreas(sent)).toEqual([{ x: 300, y: 500, width: 20, height: 20 }]);
  expect(readHitAreas('everything')).toEqual([]);
});

it('keeps only a point inside the window', () => {
  const sent = [{ x: 10.4, y: 20.6 }, { x: -5, y: 20 }, { x: 10 }, null];
  expect(sent.map(readPoint)).toEqual([{ x: 10, y: 21 }, undefined, undefined, undefined]);
});

it('takes a click on the pet, and none beside it', () => {
  const areas = [{ x: 80, y: 320, width: 160, height: 200 }];
  const window = { x: -1000, y: 100 };
  expect(takesClick(areas, window, { x: -900, y: 500 })).toBe(true);
  expect(takesClick(areas, window, { x: -950, y: 500 })).toBe(false);
});
