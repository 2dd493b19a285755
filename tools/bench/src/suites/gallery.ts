/// <reference lib="dom" />
import { linkSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '@open-pets/testing';
import type { Page } from 'playwright-core';
import { measuredBrowser } from '../browser/measured-browser.ts';
import { type Bench, type Suite, median, percentile, timed } from '../harness.ts';

const PETS = 500;
/** Two refreshes of a 60 Hz display: at worst, 30 frames a second. */
const SMOOTH_MS = 34;

/** Scrolls to the end at about 2,400 pixels a second. Returns the time between frames. */
async function scrollThrough(): Promise<number[]> {
  const gaps: number[] = [];
  let last = await new Promise(requestAnimationFrame);
  while (scrollY + innerHeight < document.documentElement.scrollHeight - 1) {
    scrollBy(0, 40);
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

async function browse({ report }: Bench, page: Page, url: string): Promise<void> {
  const tiles = page.locator('[data-gallery-pet]');
  const opening = await timed(async () => {
    await page.goto(url);
    await tiles.first().locator('[data-animation]').waitFor();
  });
  if ((await tiles.count()) < PETS) throw new Error('The gallery does not show every pet.');
  report({ name: `Gallery of ${PETS} pets: first pet drawn`, value: opening, unit: 'ms' });

  const gaps = await page.evaluate(scrollThrough);
  report({
    name: `Gallery of ${PETS} pets: frame while scrolling, p95`,
    value: percentile(gaps, 0.95),
    unit: 'ms',
    budget: SMOOTH_MS,
    note: `median ${median(gaps).toFixed(1)} ms of ${gaps.length}`,
  });
  const catchingUp = await timed(() => tiles.last().locator('[data-animation]').waitFor());
  report({
    name: `Gallery of ${PETS} pets: last pet drawn after that`,
    value: catchingUp,
    unit: 'ms',
  });
  report({
    name: `Gallery of ${PETS} pets: sprites held in memory`,
    value: await page.locator('canvas').count(),
    unit: '',
  });
}

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  const sheet = sandbox.write(
    'sheet.webp',
    readFileSync(join(DIST, 'pets/builtin/spritesheet.webp')),
  );
  for (let index = 0; index < PETS; index++) {
    const folder = `.openpets/pets/pet-${index}`;
    sandbox.write(
      `${folder}/pet.json`,
      JSON.stringify({ displayName: `Pet ${index}`, description: 'One of many.' }),
    );
    linkSync(sheet, sandbox.path(`${folder}/spritesheet.webp`));
  }
  const host = await sandbox.startHost();
  const url = `${await host.url('control-center')}#/pets`;
  const browser = await measuredBrowser(sandbox);
  await browser.drive((page) => browse(bench, page, url)).finally(browser.close);
};

export default suite;
