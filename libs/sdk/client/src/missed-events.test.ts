import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { thisMachine } from '@open-pets/protocol/paths';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { keepMissedEvent } from './missed-events.ts';

const event = (at) => ({ agent: 'codex', session: 's'.repeat(120), kind: 'prompt', at });

it('keeps nothing where no host has run', () => {
  const sandbox = useSandbox();
  keepMissedEvent(event(1), thisMachine(sandbox.env));
  expect(existsSync(sandbox.path('.openpets'))).toBe(false);
});

it('keeps only the latest events, privately, for a host that stays away', () => {
  const sandbox = useSandbox();
  const folder = sandbox.path('.openpets/missed');
  mkdirSync(folder, { recursive: true });
  for (let at = 1; at <= 3_000; at++) keepMissedEvent(event(at), thisMachine(sandbox.env));

  const files = readdirSync(folder).map((name) => `${folder}/${name}`);
  const lines = files.flatMap((file) => sandbox.read(file).trim().split('\n'));
  const times = lines.map((line) => JSON.parse(line).event.at);
  expect(times.length).toBeGreaterThan(300);
  expect(times.length).toBeLessThan(700);
  expect(times).toEqual(times.map((_, index) => 3_001 - times.length + index));
  expect(files.map((file) => statSync(file).mode & 0o077)).toEqual([0, 0]);
});
