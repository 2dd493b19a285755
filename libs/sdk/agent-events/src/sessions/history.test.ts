import fc from 'fast-check';
import { expect, it } from 'vitest';
import { NEW_CONVERSATION, statusOf } from './conversation.ts';
import { conversationOf, historyFrom, withStep } from './history.ts';
import { advance } from './machine.ts';

const statusAfter = (steps) =>
  statusOf(conversationOf(steps.reduce(withStep, historyFrom(NEW_CONVERSATION))));

/** Hooks of one history, further apart than they can race and all within the window. */
const APART_MS = 600;

/** What an agent's hooks may tell, for agents that name their turns, calls and answers or do not. */
function histories({ namesTurns, namesCalls, resumes }) {
  const call = fc.record({
    activity: fc.constantFrom('editing', 'testing', 'working'),
    asks: fc.boolean(),
    actor: fc.constantFrom(undefined, undefined, 'x'),
  });
  const turn = fc.record({
    calls: fc.array(call, { maxLength: 2 }),
    ending: fc.constantFrom('done', 'failed', 'interrupted'),
  });
  const stepsOfCall = ({ activity, asks, actor }, id) =>
    [
      { kind: 'tool-start', activity, call: id },
      asks && { kind: 'wait', need: 'approval' },
      asks && resumes && { kind: 'resume' },
      { kind: 'tool-end', calls: id && [id] },
      actor && { kind: 'subagent-stop' },
    ].flatMap((step) => (step ? { ...step, actor } : []));
  const stepsOfTurn = ({ calls, ending }, number) =>
    [
      { kind: 'prompt' },
      ...calls.flatMap((each, index) =>
        stepsOfCall(each, namesCalls ? `${number}.${index}` : undefined),
      ),
      { kind: ending },
    ].map((step) => ({ ...step, turn: namesTurns ? String(number) : undefined }));

  // A history can stop at any point, as in the middle of a wait.
  return fc
    .tuple(fc.array(turn, { minLength: 1, maxLength: 2 }), fc.nat(6))
    .map(([turns, cut]) => [turns.flatMap(stepsOfTurn), cut])
    .map(([steps, cut]) => steps.slice(0, Math.max(1, steps.length - cut)))
    .map((steps) => steps.map((step, index) => ({ ...step, at: index * APART_MS })));
}

const arrivals = (steps) =>
  fc
    .subarray(steps)
    .chain((repeats) =>
      fc.shuffledSubarray([...steps, ...repeats], { minLength: steps.length + repeats.length }),
    );

it.each([
  ['names everything', { namesTurns: true, namesCalls: true, resumes: true }],
  ['has no call ids and no resume', { namesTurns: true, namesCalls: false, resumes: false }],
  ['names nothing at all', { namesTurns: false, namesCalls: false, resumes: false }],
])('every arrival order ends where the true order does, for an agent that %s', (_, agent) => {
  const deliveries = histories(agent).chain((steps) =>
    fc.tuple(fc.constant(steps), arrivals(steps)),
  );
  fc.assert(
    fc.property(deliveries, ([steps, arrived]) => {
      expect(statusAfter(arrived)).toEqual(statusOf(steps.reduce(advance, NEW_CONVERSATION)));
    }),
    { seed: 7, numRuns: 400 },
  );
});

it('ends in one state for every arrival order, whatever the steps and however close their times', () => {
  const id = fc.constantFrom(undefined, '1', '2');
  const kind = fc.constantFrom(
    'prompt',
    'tool-start',
    'tool-end',
    'wait',
    'resume',
    'done',
    'failed',
    'subagent-stop',
    'end',
  );
  const step = fc.record({
    kind,
    turn: id,
    actor: id,
    call: id,
    wait: id,
    at: fc.nat(4).map((n) => n * 300),
  });
  const deliveries = fc
    .array(step, { minLength: 1, maxLength: 12 })
    .chain((steps) => fc.tuple(fc.constant(steps), arrivals(steps)));
  fc.assert(
    fc.property(
      deliveries,
      ([steps, arrived]) => void expect(statusAfter(arrived)).toEqual(statusAfter(steps)),
    ),
    { seed: 7, numRuns: 400 },
  );
});
