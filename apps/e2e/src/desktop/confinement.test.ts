import { createRequire } from 'node:module';
import { join } from 'node:path';
import { SECRET_HEADER } from '@open-pets/protocol';
import { DIST } from '@open-pets/testing';
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Tmux, openXterm, output, startDisplay } from './terminals.ts';

/** Reads the confinement that a page opened now would be shown. */
async function confinementReader(host) {
  const { origin, searchParams } = new URL(await host.url('pet'));
  const body = JSON.stringify({ ticket: searchParams.get('ticket') });
  const { secret } = await (await fetch(`${origin}/api/ticket`, { method: 'POST', body })).json();
  return async () => {
    const events = await fetch(`${origin}/api/events`, { headers: { [SECRET_HEADER]: secret } });
    let text = '';
    for await (const chunk of events.body.pipeThrough(new TextDecoderStream())) {
      if ((text += chunk).includes('\n')) break;
    }
    return JSON.parse(text.split('\n')[0]).view.confinement;
  };
}

describe.skipIf(lacks('Xvfb', 'openbox', 'xterm', 'xdotool', 'tmux'))('a requested pet', () => {
  it('follows its terminal, and is let go when that is out of sight or the setting is off', async () => {
    const sandbox = useSandbox();
    await startDisplay(sandbox);
    const { window, pid } = await openXterm(sandbox, '80x24+40+40');
    const xdotool = (command, ...args) => output(sandbox, 'xdotool', command, window, ...args);
    const host = await sandbox.startHost();
    const confinement = await confinementReader(host);
    const event = { agent: 'claude', kind: 'prompt', at: 1, pid };
    await host.call('session.event', { ...event, session: 'default-pet' });
    await host.call('session.event', { ...event, session: 'own-pet', pet: 'bolt' });

    await expect.poll(async () => Object.keys(await confinement())).toEqual(['bolt']);
    const { x, y } = (await confinement()).bolt;
    expect(Math.hypot(x - 40, y - 40)).toBeLessThan(40);

    await xdotool('windowmove', '340', '140');
    await xdotool('windowsize', '604', '394');
    const moved = { bolt: { x: x + 300, y: y + 100, width: 604, height: 394 } };
    await expect.poll(confinement).toEqual(moved);

    await xdotool('windowminimize');
    await expect.poll(confinement).toEqual({});
    await xdotool('windowactivate');
    await expect.poll(confinement).toEqual(moved);

    await openXterm(sandbox, '200x56+0+0');
    await expect.poll(confinement).toEqual({});
    await xdotool('windowactivate');
    await expect.poll(confinement).toEqual(moved);

    await host.call('settings.update', { petConfinementEnabled: false });
    await expect.poll(confinement).toEqual({});
  });

  it('hears of a move from the X server, without waiting for a poll', async () => {
    const sandbox = useSandbox();
    await startDisplay(sandbox);
    const { window } = await openXterm(sandbox, '80x24+40+40');
    const { Terminals } = createRequire(import.meta.url)(join(DIST, 'terminals.cjs'));
    const watching = new AbortController();
    onTestFinished(() => watching.abort());
    const onChange = vi.fn();
    new Terminals({ platform: 'linux', env: sandbox.env }).watch(onChange, watching.signal);
    await expect.poll(() => onChange).toHaveBeenCalled();

    onChange.mockClear();
    await output(sandbox, 'xdotool', 'windowmove', window, '340', '140');
    await expect.poll(() => onChange).toHaveBeenCalled();
  });

  it('is found through tmux from the pid of a lease, until the lease ends', async () => {
    const sandbox = useSandbox();
    await startDisplay(sandbox);
    const tmux = new Tmux(sandbox);
    const { pid } = await tmux.pane('new-session', '-s', 'work');
    await openXterm(sandbox, '80x24+500+200', tmux.attachCommand('work'));
    await expect.poll(() => tmux.shownPanes()).not.toBe('');
    const host = await sandbox.startHost();
    const confinement = await confinementReader(host);

    const { leaseId } = await host.call('lease.acquire', {
      requestedPetId: 'bolt',
      clientPid: pid,
    });
    await expect.poll(async () => (await confinement()).bolt?.x).toBeGreaterThanOrEqual(500);
    await host.call('lease.release', { leaseId });
    await expect.poll(confinement).toEqual({});
  });
});
