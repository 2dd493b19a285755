// An agent fires a call's end, the next call's start and that call's request within a few
// milliseconds. Their hooks start, and arrive, in any order.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { newSession, reduceSession } from './session.ts';
import { rowStatusOf } from './rows.ts';

const MAX_START_DELAY_MS = 400;

const start = (call, activity = 'working') => ({ kind: 'tool-start', call, tool: 'sh', activity });
const end = (call) => ({ kind: 'tool-end', calls: [call] });
const request = { kind: 'wait', need: 'approval', tool: 'sh' };

function labelAfter(events) {
  const session = events.reduce(
    (current, event) => reduceSession(current, { type: 'event', event }, 0),
    newSession(events[0], 0),
  );
  const { state, activity } = rowStatusOf(session);
  return activity ?? state;
}

/** The changes of one moment, each with a late start, in some order of arrival. */
function racing(changes, moment) {
  const events = changes.map((change) =>
    fc.nat(MAX_START_DELAY_MS).map((delay) => ({
      agent: 'a',
      session: 's',
      turn: 't',
      at: moment * 2_000 + delay,
      ...change,
    })),
  );
  return fc
    .tuple(...events)
    .chain((stamped) => fc.shuffledSubarray(stamped, { minLength: stamped.length }));
}

it.each([
  ['a request follows a call', 'waiting', [[start('1')], [end('1'), start('2'), request]]],
  ['a request follows a quick call', 'waiting', [[start('1'), end('1'), start('2'), request]]],
  [
    'a request follows an approved call',
    'waiting',
    [
      [start('1'), request],
      [end('1'), start('2'), request],
    ],
  ],
  [
    'a call follows an approved one',
    'testing',
    [
      [start('1'), request],
      [end('1'), start('2', 'testing')],
    ],
  ],
  [
    'a request that followed a call is approved',
    'thinking',
    [[start('1')], [end('1'), start('2'), request], [end('2')]],
  ],
  [
    'a request that followed a call is answered at once',
    'working',
    [
      [start('1')],
      [end('1'), start('2'), { ...request, wait: 'w' }, { kind: 'resume', wait: 'w' }],
    ],
  ],
  [
    'a request that followed a call is stopped at once',
    'idle',
    [[start('1')], [end('1'), start('2'), request, { kind: 'interrupted' }]],
  ],
])('when %s, the session is %s', (_, truth, moments) => {
  const deliveries = fc.tuple(...[[{ kind: 'prompt' }], ...moments].map(racing));
  fc.assert(
    fc.property(deliveries, (order) => void expect(labelAfter(order.flat())).toBe(truth)),
    { seed: 7, numRuns: 300 },
  );
});
