/// <reference lib="dom" />
// How long each page takes from its address to its content, with nothing cached.
import type { Page as PageName } from '@open-pets/protocol';
import type { Page } from 'playwright-core';
import { measuredBrowser } from '../browser/measured-browser.ts';
import { type Suite, median, timed } from '../harness.ts';
import { fillSessions } from '../traffic.ts';

const ROUNDS = 7;

/** Each page's name, its address, and something that shows once it has its data. */
type Visit = readonly [name: string, page: PageName, hash: string, content: string];

const WITH_SESSIONS: readonly Visit[] = [
  ['Pet page', 'pet', '', '[data-animation]'],
  ['Sessions page', 'control-center', '#/sessions', '[data-session]'],
];
const OTHERS: readonly Visit[] = [
  ['Integrations page', 'control-center', '#/integrations', '[data-integration]'],
  ['Pets page', 'control-center', '#/pets', '[data-gallery-pet] [data-animation]'],
  ['Plugins page', 'control-center', '#/plugins', '[data-plugin]'],
  ['Settings page', 'control-center', '#/settings', 'main [role=switch]'],
];

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  const host = await sandbox.startHost();

  async function open(tab: Page, [name, page, hash, content]: Visit, suffix = ''): Promise<void> {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const url = `${await host.url(page)}${hash}`;
      const opening = async (): Promise<void> => {
        await tab.goto(url, { waitUntil: 'commit' });
        await tab.waitForFunction((selector) => document.querySelector(selector), content);
      };
      times.push(await timed(opening));
    }
    bench.report({ name: `${name} opens${suffix}`, value: median(times), unit: 'ms' });
  }

  async function openAll(tab: Page): Promise<void> {
    for (const count of [1, 200]) {
      await fillSessions(host, count);
      for (const visit of WITH_SESSIONS) await open(tab, visit, `, ${count} in the list`);
    }
    for (const visit of OTHERS) await open(tab, visit);
  }

  const browser = await measuredBrowser(sandbox);
  await browser.drive(openAll).finally(browser.close);
};

export default suite;
