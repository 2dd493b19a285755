import { DEFAULT_SETTINGS } from '@open-pets/protocol';
import { expect, it } from 'vitest';
import { menuTemplate, trayLook } from './menu.ts';

const row = (id, state, fields = {}) => ({ id, state, agentName: 'Codex', label: id, ...fields });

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
    language: 'en',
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

it('names a session by its label, with its agent once', () => {
  const sessions = [row('api · main', 'done'), row('Codex · 2', 'done')];
  expect(menuFor({ sessions }).labels.slice(0, 3)).toEqual([
    '2 done',
    'api · main (Codex): done',
    'Codex · 2: done',
  ]);
});

it('offers a timed quiet and says when it ends, in the language of the pages', () => {
  const quietUntil = new Date(2027, 0, 4, 15, 30).getTime();
  const settings = { ...DEFAULT_SETTINGS, doNotDisturb: true, quietUntil };
  const { items, labels, done } = menuFor({ settings, language: 'es' });
  expect(labels).toContain('No molestar, hasta 15:30');
  const { submenu } = items.find((item) => item.submenu);
  expect(submenu.map(({ label }) => label)).toEqual([
    'Durante 30 minutos',
    'Durante 1 hora',
    'Durante 4 horas',
  ]);
  submenu[1].click();
  expect(done).toEqual([['beQuietFor', 60]]);
});

it('marks the tray icon, and says who, only while somebody waits', () => {
  const look = (...sessions) => trayLook({ sessions, language: 'en' });
  expect(look(row('a', 'waiting', { need: 'question' }), row('b', 'busy'))).toEqual({
    icon: 'tray-attention',
    tooltip: 'OpenPets: 1 needs you, 1 busy\na (Codex): needs you: question',
  });
  expect(look(row('a', 'done'))).toEqual({ icon: 'tray', tooltip: 'OpenPets: 1 done' });
});
