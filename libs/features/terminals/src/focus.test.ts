import { Sessions, Whereabouts } from '@open-pets/host';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { expect, it } from 'vitest';
import { spyOnTerminals, useCore } from '../test/core.ts';

const LOGIN = { pid: 4242 };

it.each([
  [LOGIN, true, /^Jumped to .* in shop/, 'idle'],
  [LOGIN, false, /^Jumped to the terminal of build\.$/, 'done'],
  [undefined, true, /^Switched build to .*"openpets link bind build"/, 'done'],
  [undefined, false, /^Could not jump .*"openpets link bind build"/, 'done'],
])(
  'jumps to a far row, with the login %o and its pane selected: %s',
  async (login, selects, message, state) => {
    const jump = spyOnTerminals('jump').mockResolvedValue({ focused: true });
    const link = Effect.gen(function* () {
      (yield* Whereabouts).provide({
        terminalOfMachine: (machine) => (machine === 'build' ? login : undefined),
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
    expect(view().sessions).toMatchObject([{ state, canJump: true }]);
  },
);
