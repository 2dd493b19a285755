import { grokFollower } from '@open-pets/grok/follower';
import { expect, it } from 'vitest';
import { FollowerReplay } from './follower-replay.ts';
import { recording } from './replay.ts';

function play(name, { since = 0, keeps = Boolean } = {}) {
  const replay = new FollowerReplay('grok', grokFollower, { session: 'one', folder: '/', since });
  for (const { ms, hook, source, record } of recording(`grok-follower/${name}`).filter(keeps)) {
    replay.passTo(ms);
    if (hook) replay.hook(hook);
    else replay.record(record, source);
  }
  const states = replay.shown.join(' ').replaceAll('busy:', '');
  return { states: states.replace(/^idle /, ''), details: [...replay.details] };
}

const ASKS = 'thinking working waiting:approval';

// Model-labelled from what was done in each recording.
it.each([
  [
    'tour',
    [
      `${ASKS} working thinking done`,
      'thinking testing waiting:approval thinking idle',
      'thinking idle',
      `thinking waiting:question ${ASKS} thinking idle`,
      'thinking failed none',
    ],
  ],
  ['subagent', [`${ASKS} working waiting:approval working thinking done none`]],
  [
    'background-and-plan',
    [
      `${ASKS} working thinking done`,
      'thinking done',
      'thinking working thinking waiting:approval thinking idle none',
    ],
  ],
])("Grok's follower replays %s", (name, turns) => {
  expect(play(name).states).toBe(turns.join(' '));
});

it('raises no wait for a request that Grok approves by itself, however long that takes', () => {
  expect(play('subagent', { keeps: ({ hook }) => !hook }).states).not.toContain('waiting');
});

it('marks a request as unconfirmed when the files of the subagent that asks are not found', () => {
  const keeps = ({ source }) => [undefined, 'updates', 'one'].includes(source);
  expect(play('subagent', { keeps })).toEqual({
    states: `${ASKS} working waiting:approval thinking done none`,
    details: ['unconfirmed'],
  });
});

it('takes nothing from the earlier turns of a resumed session', () => {
  expect(play('tour', { since: Infinity }).states).toBe('none');
});
