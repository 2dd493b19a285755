import { claudeFollower } from '@open-pets/claude/follower';
import { copilotFollower } from '@open-pets/copilot/follower';
import { expect, it } from 'vitest';
import { FollowerReplay } from './follower-replay.ts';

it.each([
  ['user', 'checkout'],
  ['derived', undefined],
  [undefined, undefined],
])("takes Claude Code's name with the source %s as %s", (nameSource, expected) => {
  const replay = new FollowerReplay('claude', claudeFollower, { session: 'one' });
  replay.record({ sessionId: 'one', status: 'idle', name: 'checkout', nameSource }, 'status');
  expect(replay.name).toBe(expected);
});

it.each([
  ['name: Other name\nuser_named: true\n', 'Other name'],
  ['name: Other name\r\nuser_named: true\r\n', 'Other name'],
  ["name: 'fix: it''s down'\nuser_named: true\n", "fix: it's down"],
  ['name: "say \\"hi\\": now"\nuser_named: true\n', 'say "hi": now'],
  ['name: run the sample\nuser_named: false\n', undefined],
  ['name: |-\n  set\n  user_named: true\nuser_named: false\n', undefined],
  ['name: run the sam', undefined],
])("takes Copilot CLI's name from %j as %s", (text, expected) => {
  const replay = new FollowerReplay('copilot', copilotFollower, { hookTime: 1 });
  replay.record({ text }, 'workspace');
  expect(replay.name).toBe(expected);
});
