import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newSession, reduceSession } from './session.ts';
import { rowStatusOf } from './rows.ts';

const MINUTE = 60_000;

/** Events get the times 1, 2, 3 and so on, unless they bring their own. */
const stamped = (changes) =>
  changes.map((change, index) => ({ agent: 'a', session: 's', at: index + 1, ...change }));

function run(events, session = newSession(events[0], 0)) {
  return events.reduce(
    (current, event) => reduceSession(current, { type: 'event', event }, 0),
    session,
  );
}

function label(session) {
  if (!session || session.ended !== undefined) return 'none';
  const { state, activity } = rowStatusOf(session);
  return activity ?? state;
}

const after = (...changes) => run(stamped(changes));
const later = (session, ms) => label(reduceSession(session, { type: 'tick' }, ms));

const prompt = { kind: 'prompt' };
const done = { kind: 'done' };
const wait = { kind: 'wait', need: 'approval' };
const start = (call, activity = 'working') => ({ kind: 'tool-start', call, activity });
const end = (...calls) => ({ kind: 'tool-end', calls });
const within = (turn, ...changes) => changes.map((change) => ({ turn, ...change }));
const by = (actor, change) => ({ actor, ...change });

it.each([
  ['idle', [prompt]],
  ['idle', [prompt, wait]],
  ['done', [prompt, done]],
  ['failed', [prompt, { kind: 'failed' }]],
])('an agent that comes to rest is %s after %j', (state, changes) => {
  const rests = { kind: 'interrupted', unlessEnded: true, at: MINUTE };
  expect(label(after(...changes, rests))).toBe(state);
});

describe('a wait', () => {
  it.each([
    ['a tool starting', [prompt, wait, start('1')]],
    ['progress', [prompt, wait, { kind: 'progress' }]],
    ["another call's end", [prompt, start('1'), start('2'), wait, end('1')]],
    ["another call's end, when it names its own", [prompt, { ...wait, call: '2' }, end('1')]],
    ['an earlier end that comes late', [prompt, { ...wait, at: 9 }, end('1')]],
    ["a subagent's progress", [prompt, wait, by('x', start('1')), by('x', end('1'))]],
    ["another subagent's stop", [prompt, by('x', wait), by('y', { kind: 'subagent-stop' })]],
    ["the parent's end of turn", [prompt, by('x', wait), { ...done, background: ['x'] }]],
    ["the parent's error", [prompt, by('x', wait), { kind: 'failed' }]],
    ["the parent's next turn", [prompt, by('x', wait), prompt]],
    [
      'the answer to another',
      [prompt, { ...wait, wait: '1' }, { ...wait, wait: '2' }, { kind: 'resume', wait: '1' }],
    ],
    [
      "an earlier turn's end",
      [...within('1', prompt), ...within('2', prompt, wait), ...within('1', done)],
    ],
    ['the start of its session', [wait, { kind: 'start' }]],
  ])('outlasts %s', (_, changes) => {
    expect(label(after(...changes))).toBe('waiting');
  });

  it('ends with its tool, although a tool of another name is open', () => {
    const [read, bash] = [
      { ...start('1'), tool: 'read' },
      { ...start('2', 'testing'), tool: 'bash' },
    ];
    expect(label(after(prompt, read, bash, { ...wait, tool: 'bash' }, end('2')))).toBe('working');
  });

  it('ends with the tool of the subagent that must have asked, when it names nothing', () => {
    expect(label(after(prompt, start('task'), by('x', start('1')), wait, by('x', end('1'))))).toBe(
      'working',
    );
  });

  it.each([
    ['with ids', within('1', prompt, start('1'), { ...end('1'), at: 4_000 }, { ...wait, at: 3 })],
    ['with none', [prompt, start(), { kind: 'tool-end', at: 4_000 }, { ...wait, at: 3 }]],
  ])("is over when it is delivered after its own tool's end, %s", (_, changes) => {
    expect(label(after(...changes))).toBe('thinking');
  });

  it('is opened by a reminder only when none is known', () => {
    const reminder = { ...wait, reminder: true, at: 6_000 };
    expect(label(after(prompt, reminder))).toBe('waiting');
    expect(after(prompt, wait, reminder).status).toEqual(after(prompt, wait).status);
  });

  it('becomes no signal with no process to watch, and never vanishes', () => {
    expect([119, 121, 10_000].map((minutes) => later(after(wait), minutes * MINUTE))).toEqual([
      'waiting',
      'stale',
      'stale',
    ]);
  });

  it('stays for days, or goes stale in 30 minutes where a refusal sends nothing', () => {
    expect(later(after({ ...wait, pid: 7 }), 3 * 24 * 60 * MINUTE)).toBe('waiting');
    const silent = after({ ...wait, silentRefusal: true });
    expect([later(silent, 30 * MINUTE - 1), later(silent, 30 * MINUTE)]).toEqual([
      'waiting',
      'stale',
    ]);
  });
});

describe('a finished turn', () => {
  it.each([prompt, start('1'), end('1'), wait, { kind: 'failed' }, { kind: 'interrupted' }])(
    'is not reopened by a late %j',
    (late) => {
      expect(label(after(...within('1', prompt, done, late)))).toBe('done');
    },
  );

  it('is reopened by work that comes after any race, as when another hook made the agent go on', () => {
    expect(label(after(...within('1', prompt, done, { ...wait, at: 2_000 })))).toBe('waiting');
  });

  it.each([
    ['interrupted', 'done', 'idle'],
    ['failed', 'done', 'failed'],
    ['done', 'failed', 'done'],
  ])('%s gives way to %s only from a later turn, whose prompt was missed', (first, next, state) => {
    const ended = [prompt, { kind: first }];
    expect(label(after(...ended, { kind: next }))).toBe(state);
    expect(label(after(...ended, { kind: next, at: 9_000 }))).toBe(next);
  });

  it('is marked until seen, and again by the next', () => {
    const seen = reduceSession(after(prompt, done), { type: 'seen' }, 0);
    expect(label(seen)).toBe('idle');
    expect(
      label(
        run(
          stamped([
            { ...prompt, at: 8 },
            { ...done, at: 9 },
          ]),
          seen,
        ),
      ),
    ).toBe('done');
  });

  it('is not done while a background subagent runs, nor just after it stops', () => {
    const running = [prompt, { ...done, background: ['x'] }];
    expect(label(after(...running))).toBe('thinking');
    const stopped = after(...running, by('x', { kind: 'subagent-stop' }));
    expect([label(stopped), later(stopped, 2_000)]).toEqual(['thinking', 'done']);
  });

  it('keeps a background subagent through an Esc, and drops a foreground one', () => {
    const esc = { kind: 'interrupted' };
    expect(label(after(prompt, { ...done, background: ['x'] }, prompt, esc))).toBe('thinking');
    expect(label(after(prompt, by('x', wait), esc))).toBe('idle');
  });

  it('gives up a provisional failure to later work', () => {
    const failed = { kind: 'failed', provisional: true };
    expect(label(after(prompt, failed))).toBe('failed');
    expect(label(after(prompt, failed, start('1', 'editing')))).toBe('editing');
    expect(label(after(prompt, failed, done))).toBe('done');
  });
});

describe('silence', () => {
  it('is no signal after 5 minutes, or 30 while a tool runs, and never done', () => {
    expect([5 * MINUTE - 1, 5 * MINUTE].map((ms) => later(after(prompt), ms))).toEqual([
      'thinking',
      'stale',
    ]);
    const inTool = after(prompt, start('1', 'testing'));
    expect([30 * MINUTE - 1, 30 * MINUTE].map((ms) => later(inTool, ms))).toEqual([
      'testing',
      'stale',
    ]);
  });

  it('ends a session after two hours only when it has no process to watch', () => {
    expect(later(after(prompt, done), 120 * MINUTE)).toBe('none');
    expect(later(after({ ...prompt, pid: 7 }, done), 120 * MINUTE)).toBe('done');
  });
});

describe('an ended session', () => {
  const ended = within('1', { ...prompt, pid: 7 }, { kind: 'end', pid: 7 });

  it('stays gone when its events come late', () => {
    expect(label(after(...ended, ...within('1', prompt, start('1'), done)))).toBe('none');
  });

  it('comes back when it is resumed', () => {
    expect(label(after(...ended, { kind: 'start', pid: 7 }))).toBe('idle');
  });

  it('stays gone when a hook outlives its process', () => {
    const gone = reduceSession(after(prompt), { type: 'process-gone' }, 0);
    expect(label(run(stamped([{ ...wait, at: 900 }]), gone))).toBe('none');
  });
});

it('takes a request after the clock is set back by half a minute', () => {
  const before = within('1', { ...prompt, at: MINUTE }, { ...done, at: MINUTE + 1_000 });
  expect(label(after(...before, { ...wait, at: 31_000 }))).toBe('waiting');
});

it('follows an agent whose clock was set back', () => {
  const before = [
    { ...prompt, at: 100 * MINUTE },
    { ...done, at: 101 * MINUTE },
  ];
  expect(label(after(...before, prompt, wait))).toBe('waiting');
  expect(label(after(...before, prompt, wait, { kind: 'resume' }, done))).toBe('done');
});

describe('in any order, with any repeats', () => {
  const answered = [
    { ...wait, wait: 'w' },
    { kind: 'resume', wait: 'w' },
  ];
  const first = within('1', prompt, start('a'), ...answered, end('a'), done);
  const second = within('2', prompt, start('b', 'editing'), end('b'), start('c', 'testing'));
  const subagent = within(
    '2',
    ...[{ kind: 'subagent-start' }, start('d'), end('d'), { kind: 'subagent-stop' }].map((change) =>
      by('x', change),
    ),
  );

  it.each([
    ['done', first],
    ['testing', [...first, ...second]],
    ['waiting', [...first, ...second, { turn: '2', ...wait, tool: 'bash' }]],
    ['failed', [...first, ...second, ...subagent, { turn: '2', kind: 'failed' }]],
    ['idle', [...first, ...second, ...within('2', wait, { kind: 'interrupted' })]],
  ])('a conversation that ends %s comes to that', (truth, changes) => {
    // Turns are a person's pace apart, and the events within one are close enough to race.
    const events = stamped(changes).map((event) => ({
      ...event,
      at: event.at + Number(event.turn) * 10_000,
    }));
    const deliveries = fc
      .array(fc.constantFrom(...events), { maxLength: 10 })
      .chain((repeats) =>
        fc.shuffledSubarray([...events, ...repeats], { minLength: events.length + repeats.length }),
      );
    fc.assert(
      fc.property(deliveries, (order) => void expect(later(run(order), 2_000)).toBe(truth)),
      { seed: 7, numRuns: 400 },
    );
  });

  it('a session stays small whatever it is sent', () => {
    const id = fc.option(fc.integer({ min: 0, max: 2000 }).map(String), { nil: undefined });
    const kinds = [
      'prompt',
      'tool-start',
      'tool-end',
      'wait',
      'resume',
      'subagent-start',
      'done',
      'failed',
    ];
    const change = fc.record({
      kind: fc.constantFrom(...kinds),
      turn: id,
      actor: id,
      call: id,
      wait: id,
      at: fc.nat(),
    });
    fc.assert(
      fc.property(fc.array(change, { minLength: 1500, maxLength: 1500 }), (changes) => {
        expect(JSON.stringify(run(stamped(changes))).length).toBeLessThan(20_000);
      }),
      { seed: 7, numRuns: 5 },
    );
  });
});
