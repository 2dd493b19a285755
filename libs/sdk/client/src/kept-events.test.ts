import { existsSync, mkdirSync, readdirSync, statSync, utimesSync } from 'node:fs';
import { thisMachine } from '@open-pets/protocol/paths';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { keepEvent } from './kept-events.ts';

function setUp() {
  const sandbox = useSandbox();
  const folder = sandbox.path('.openpets/events');
  mkdirSync(sandbox.path('.openpets'));
  let at = 0;
  const keep = (session, kind, fields) =>
    keepEvent(
      { agent: 'codex', session, kind, at: (at += 1_000), ...fields },
      thisMachine(sandbox.env),
    );
  const files = () => readdirSync(folder).map((name) => `${folder}/${name}`);
  const events = () =>
    files().flatMap((file) =>
      sandbox
        .read(file)
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).event),
    );
  return { keep, files, events };
}

it('does not bring back a data folder that was deleted', () => {
  const sandbox = useSandbox();
  const event = { agent: 'codex', session: 's', kind: 'prompt', at: 1 };
  expect(() => keepEvent(event, thisMachine(sandbox.env))).toThrow('ENOENT');
  expect(existsSync(sandbox.path('.openpets'))).toBe(false);
});

it('keeps every open request, privately and in bounded space, for a host that stays away', () => {
  const { keep, files, events } = setUp();
  const busy = 's'.repeat(120);
  keep('quiet', 'wait', { need: 'approval' });
  keep(busy, 'tool-end', { calls: ['asked before'] });
  keep(busy, 'wait', { need: 'question', actor: 'subagent' });
  for (let call = 0; call < 1_500; call++) {
    keep(busy, 'tool-start', { call: String(call), activity: 'working' });
    keep(busy, 'tool-end', { calls: [String(call)] });
  }

  const kept = events();
  expect(kept.filter(({ kind }) => kind === 'wait')).toHaveLength(2);
  expect(kept.flatMap(({ calls }) => calls)).toEqual(
    expect.arrayContaining(['asked before', '1499']),
  );
  expect(kept.length).toBeLessThan(1_300);
  expect(files().map((file) => statSync(file).mode & 0o077)).toEqual([0, 0]);
});

it('deletes the events of a session that no host has taken in a week', () => {
  const { keep, files, events } = setUp();
  keep('old', 'prompt');
  utimesSync(files()[0], 0, 0);
  keep('new', 'start');
  expect(events()).toMatchObject([{ session: 'new' }]);
});
