import { waitFor } from '@open-pets/testing';
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it } from 'vitest';
import { spyOnTerminals, useCore } from '../test/core.ts';

const HOUR_MS = 3_600_000;

describe.skipIf(lacks('script'))('a turn that ends in the window in front', () => {
  it('alerts a user who has walked away, and is looked at again only once they are back', async () => {
    const look = spyOnTerminals('sightsOf').mockResolvedValue([{ isInFront: true }]);
    const watch = spyOnTerminals('watchFocus');
    const sandbox = useSandbox();
    const terminal = sandbox.spawn('script', ['-qc', 'echo $$; exec cat', '/dev/null']);
    const pid = Number(await waitFor('a terminal', () => terminal.output.stdout));
    const { alerts, event, pass, setClock, view } = await useCore(sandbox);
    const state = async () => (await pass(100), view().sessions[0].state);

    // By the host's clock, this terminal has just been typed in.
    await setClock(Date.now() - HOUR_MS);
    await event('shop', 'prompt', { pid });
    await pass(60_000);
    expect([look, watch].map(({ mock }) => mock.calls)).toEqual([[], []]);
    await event('shop', 'done');
    await expect.poll(state).toBe('idle');
    expect(alerts).toEqual([]);

    await setClock(Date.now() + HOUR_MS);
    await event('shop', 'prompt');
    await event('shop', 'done');
    await expect.poll(() => alerts).toHaveLength(1);
    look.mockClear();
    await pass(60_000);
    expect(look).not.toHaveBeenCalled();
    expect(await state()).toBe('done');

    const [onFocusChange, signal] = watch.mock.lastCall;
    onFocusChange();
    await expect.poll(state).toBe('idle');
    await pass(1_000);
    expect(signal.aborted).toBe(true);
  });
});
