import { Sessions, Whereabouts } from '@open-pets/host';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { expect, it } from 'vitest';
import { spyOnTerminals, useCore } from '../test/core.ts';
import { Obstacle } from './obstacles.ts';

const LOGIN = { pid: 4242 };

it.each([
  [LOGIN, true, /^Jumped to .* in shop/, 'idle'],
  [LOGIN, false, /^Jumped to the terminal of build\.$/, 'done'],
  [undefined, true, /^Switched the pane on build to .*"openpets link bind build"/, 'done'],
  [undefined, false, /^Could not jump .*"openpets link bind build"/, 'done'],
])(
  'jumps to a far row, with the login %o and its pane selected: %s',
  async (login, selects, message, state) => {
    const jump = spyOnTerminals('jump').mockResolvedValue({ focused: true });
    const link = Effect.gen(function* () {
      (yield* Whereabouts).provide({
        terminalOfMachine: (machine) => Effect.succeed(machine === 'build' ? login : undefined),
        canJumpFar: () => Boolean(login ?? selects),
        selectFarPane: (id) => Effect.succeed(selects && id === 'build/claude:one'),
      });
      yield* (yield* Sessions).report({
        ...{ machine: 'build', agent: 'claude', session: 'one', project: 'shop' },
        terminal: { windowId: 7 },
        reporter: { id: 'far', since: 0, serial: 1 },
        status: { state: 'done', raisedAt: 1 },
      });
    });
    const { call, view } = await useCore(undefined, Layer.effectDiscard(link));

    expect((await call('sessions.focus', { next: true })).message).toMatch(message);
    expect(jump.mock.calls).toEqual(login ? [[login]] : []);
    expect(view().sessions).toMatchObject([{ state, canJump: Boolean(login ?? selects) }]);
  },
);

it.each([
  ['raises its window and tab', { focused: true }, 'idle'],
  [
    'switches its pane, where there is no display',
    { switched: 'tmux', reason: 'noDisplay' },
    'idle',
  ],
  [
    'raises its window alone',
    { focused: true, missedTab: true, reason: 'noRemoteControl' },
    'done',
  ],
  ['switches a pane whose window stays behind', { switched: 'tmux', reason: 'notRaised' }, 'done'],
  ['may have raised another window', { switched: 'tmux', reason: 'severalWindows' }, 'done'],
])(
  'counts an outcome as seen only if it is shown, after a jump that %s',
  async (_, { reason, ...got }, state) => {
    const obstacle = reason && new Obstacle(reason);
    spyOnTerminals('jump').mockResolvedValue({ focused: false, obstacle, ...got });
    spyOnTerminals('sightsOf').mockResolvedValue([]);
    const { call, event } = await useCore();
    await event('one', 'done', { terminal: { windowId: 7 } });
    await call('sessions.focus', { id: 'one' });
    expect((await call('sessions.list')).sessions).toMatchObject([{ state }]);
  },
);
