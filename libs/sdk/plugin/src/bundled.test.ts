import { readFileSync, readdirSync } from 'node:fs';
import { checkSpeech } from '@open-pets/agent-events';
import { LANGUAGES } from '@open-pets/protocol';
import { describe, expect, it } from 'vitest';
import { register as focusTimer } from '../bundled/openpets.focus-timer/index.js';
import { register as waitingNudge } from '../bundled/openpets.waiting-nudge/index.js';
import { createTestHarness } from './testing.ts';

const nowMs = new Date('2030-01-07T09:00').getTime();

async function started(register, name, options = {}) {
  const folder = new URL(`../bundled/openpets.${name}`, import.meta.url);
  const harness = createTestHarness(register, { folder, nowMs, ...options });
  await harness.start();
  return harness;
}

const shown = (harness) =>
  harness.surface().bubbles.map(({ text, meters }) => text ?? meters[0].label);
const press = (harness, action) =>
  harness.fireBubbleAction(harness.surface().bubbles.at(-1).id, action);

describe('the focus timer', () => {
  const start = (options) => started(focusTimer, 'focus-timer', options);

  it('counts down, pauses, and offers a long break after the fourth round', async () => {
    const harness = await start();
    await harness.runCommand('start');
    await harness.clock.advance('10m');
    expect(shown(harness)).toEqual(['Focus: 15 min left']);
    await press(harness, 'toggle');
    await harness.clock.advance('1h');
    expect(shown(harness)).toEqual(['Paused: 15 min left']);
    await harness.runCommand('toggle');
    await harness.clock.advance('15m');
    expect(shown(harness)).toEqual(['Round 1 is done. Well earned!']);

    for (let round = 2; round <= 4; round++) {
      await press(harness, 'accept');
      expect(shown(harness)).toEqual(['Break: 5 min left']);
      await harness.clock.advance('5m');
      await press(harness, 'accept');
      await harness.clock.advance('25m');
    }
    await press(harness, 'accept');
    expect(shown(harness)).toEqual(['Break: 15 min left']);
    await press(harness, 'stop');
    expect(shown(harness)).toEqual([]);
    expect(harness.surface().status.text).toBe('Rounds of focus today: 4');
    harness.expectNoErrors();
  });

  it('carries on after a restart, and while its panel is closed', async () => {
    const first = await start();
    await first.runCommand('custom', { minutes: 50, label: 'src/app.ts' });
    const storage = Object.fromEntries(first.calls.storage);

    const harness = await start({ storage, nowMs: nowMs + 20 * 60_000 });
    expect(harness.surface().bubbles).toMatchObject([
      { heading: 'src/app.ts', meters: [{ label: 'Focus: 30 min left', value: 40 }] },
    ]);
    await harness.dismissBubble(harness.surface().bubbles[0].id);
    await harness.clock.sleep('3h');
    expect(harness.calls.notifications).toMatchObject([{ title: 'Time is up' }]);
    harness.expectNoErrors();
  });
});

describe('the waiting nudge', () => {
  const start = (options) => started(waitingNudge, 'waiting-nudge', options);
  const waits = (harness, id, more) =>
    harness.emit('session:changed', { id, state: 'waiting', ...more });

  it('nudges after some minutes, repeats, and leaves once the wait is answered', async () => {
    const harness = await start();
    await waits(harness, 'a', { need: 'question', project: 'example.com' });
    await harness.clock.advance('179s');
    expect(shown(harness)).toEqual([]);
    await harness.clock.advance('1s');
    expect(harness.surface().bubbles).toMatchObject([
      { heading: 'Claude Code · example.com', text: 'Waiting 3 min for an answer.' },
    ]);
    await harness.clock.advance('10m');
    expect(shown(harness)).toEqual(['Waiting 13 min for an answer.']);
    expect(harness.calls.notifications).toHaveLength(2);

    await harness.emit('session:changed', { id: 'a', state: 'busy' });
    await harness.clock.advance('1h');
    expect(shown(harness)).toEqual([]);
    expect(harness.calls.notifications).toHaveLength(2);
    harness.expectNoErrors();
  });

  it('keeps quiet while snoozed, and about a wait that was answered in time', async () => {
    const harness = await start({ config: { repeatMinutes: 1 } });
    await waits(harness, 'a');
    await waits(harness, 'b');
    await harness.emit('session:changed', { id: 'b', state: 'ended' });
    await harness.clock.advance('3m');
    await press(harness, 'snooze');
    await harness.clock.advance('14m');
    expect(shown(harness)).toEqual([]);
    await harness.clock.advance('1m');
    expect(shown(harness)).toEqual(['Waiting 18 min for approval.']);
    harness.expectNoErrors();
  });

  it('names a session by its label, and leaves a muted one alone', async () => {
    const harness = await start();
    const session = { project: 'shop', label: 'checkout', since: nowMs };
    await waits(harness, 'a', session);
    await harness.clock.advance('3m');
    expect(harness.surface().bubbles).toMatchObject([{ heading: 'Claude Code · checkout' }]);
    await waits(harness, 'a', { ...session, muted: true });
    await harness.clock.advance('1h');
    expect(shown(harness)).toEqual([]);
    expect(harness.calls.notifications).toHaveLength(1);
  });

  it('stays within its quotas when many agents wait', async () => {
    const harness = await start();
    for (let id = 0; id < 100; id++) {
      await waits(harness, String(id));
      await harness.clock.advance('1s');
    }
    await harness.clock.advance('5m');
    expect(shown(harness)).toEqual([expect.stringContaining('99 more are waiting too')]);
    harness.expectNoErrors();
  });
});

const BUNDLED = new URL('../bundled/', import.meta.url);
/** The lines that go through the speech rules. */
const SPOKEN = /^(over\.|waiting\.|others\.|notification|warning)/;

it.each(readdirSync(BUNDLED))('%s has every line in every language, fit to be said', (id) => {
  const read = (language) =>
    Object.entries(JSON.parse(readFileSync(new URL(`${id}/locales/${language}.json`, BUNDLED))));
  const outline = (lines) => lines.map(([key, line]) => [key, line.match(/\{\w+\}/g)?.sort()]);
  for (const lines of LANGUAGES.map(read)) {
    expect(outline(lines)).toEqual(outline(read('en')));
    const spoken = lines.filter(([key]) => SPOKEN.test(key));
    expect(spoken.filter(([, line]) => !checkSpeech(line.replace(/\{\w+\}/g, '3')).ok)).toEqual([]);
  }
});
