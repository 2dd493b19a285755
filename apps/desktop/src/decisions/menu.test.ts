import { DEFAULT_SETTINGS } from '@open-pets/protocol';
import { expect, it } from 'vitest';
import { menuTemplate, trayLook } from './menu.ts';

const row = (id, state, fields = {}) => ({ id, state, agentName: 'Codex', project: id, ...fields });

function menuFor(changes) {
  const done = [];
  const actions = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...args) =>
          done.push([name, ...args]),
    },
  );
  const state = {
    sessions: [],
    settings: DEFAULT_SETTINGS,
    plugins: { plugins: [] },
    petsShown: true,
  };
  const items = menuTemplate({ ...state, ...changes }, actions);
  return { items, done, labels: items.map(({ label }) => label) };
}

it('offers every action', () => {
  const sessions = [row('R&D', 'waiting', { need: 'approval' })];
  const settings = { ...DEFAULT_SETTINGS, doNotDisturb: true };
  const { items, labels, done } = menuFor({ sessions, settings });
  expect(labels.slice(0, 2)).toEqual(['1 needs you', 'R&&D (Codex): needs you: approval']);

  for (const item of items) item.click?.();
  expect(done).toEqual([
    ['jump', 'R&D'],
    ['openControlCenter'],
    ['showPets', false],
    ['resetPositions'],
    ['changeSettings', { doNotDisturb: false }],
    ['changeSettings', { soundEnabled: true }],
    ['changeSettings', { petPoolEnabled: true }],
    ['changeSettings', { startAtLogin: true }],
    ['quit'],
  ]);
});

it('lists ten sessions, and stays the same through their tool calls', () => {
  const busy = (activity) =>
    Array.from({ length: 13 }, (_, n) => row(`s${n}`, 'busy', { activity }));
  const { labels } = menuFor({ sessions: busy('editing') });
  expect(labels[11]).toBe('3 more…');
  expect(menuFor({ sessions: busy('testing') }).labels).toEqual(labels);
});

it('gives each plugin a submenu', () => {
  const surface = {
    commands: [{ id: 'start', title: 'Start', form: { fields: [] } }],
    menuItems: [{ id: 'loud', title: 'Loud', enabled: false, checked: true }],
  };
  const { items, done } = menuFor({
    plugins: { plugins: [{ id: 'timer', name: 'Timer', surface }] },
  });
  const { submenu } = items.find(({ label }) => label === 'Timer');
  expect(submenu).toMatchObject([
    { label: 'Start…', type: 'normal', enabled: true },
    { label: 'Loud', type: 'checkbox', enabled: false, checked: true },
  ]);
  submenu[0].click();
  expect(done).toEqual([['pickPluginEntry', 'timer', 'command:start']]);
});

it('marks the tray icon only while somebody waits', () => {
  expect(trayLook([row('a', 'waiting')]).icon).toBe('tray-attention');
  expect(trayLook([row('a', 'done')])).toEqual({ icon: 'tray', tooltip: 'OpenPets: 1 done' });
});
