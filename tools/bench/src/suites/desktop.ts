import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, type RunningHost, type Sandbox, waitFor } from '@open-pets/testing';
import { HEAP_SETTLES_MS, type Suite, cpuMs, nodeStartups, residentMb } from '../harness.ts';

/** Long enough for the heap's one clean-up after a start to be over. */
const SETTLE_MS = 10_000;
const SPAN_MS = 12_000;
const UNSEEN_ROWS = 8;

async function coreShare(pid: number, settleMs = SETTLE_MS): Promise<number> {
  await sleep(settleMs);
  const before = cpuMs(pid);
  await sleep(SPAN_MS);
  return ((cpuMs(pid) - before) / SPAN_MS) * 100;
}

/** An xterm with `openpets watch` in a tmux pane, on a display of its own. */
async function openWatch(sandbox: Sandbox, socket: string) {
  const manager = sandbox.spawn('openbox', ['--startup', 'echo ready']);
  await waitFor('openbox', () => manager.output.stdout.includes('ready'));
  const tmux = ['-f', '/dev/null', '-S', socket];
  sandbox.spawn('xterm', ['-e', 'tmux', ...tmux, 'new-session', process.execPath, CLI, 'watch']);

  const list = [...tmux, 'list-clients', '-F', '#{pane_id} #{pid} #{pane_pid}'];
  const ids = await waitFor('tmux', async () => (await sandbox.run('tmux', list)).stdout);
  const [pane, serverPid, pid] = ids.trim().split(' ');
  const terminal = { tmux: { pane, serverPid: Number(serverPid), socketName: 'tmux.sock' } };
  return { pid: Number(pid), terminal };
}

/** Sessions that finish in windows of tmux that nobody is looking at. */
async function finishUnseen(sandbox: Sandbox, host: RunningHost, socket: string): Promise<void> {
  for (let row = 0; row < UNSEEN_ROWS; row++) {
    const open = ['-S', socket, 'new-window', '-d', '-P', '-F', '#{pane_pid}', 'cat'];
    const pid = Number((await sandbox.run('tmux', open)).stdout);
    for (const kind of ['prompt', 'done']) {
      const event = { agent: 'claude', session: `unseen-${row}`, kind, at: Date.now(), pid };
      await host.call('session.event', event);
    }
  }
}

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  const socket = sandbox.path('tmux.sock');
  const display = sandbox.spawn('Xvfb', ['-displayfd', '1', '-noreset']);
  try {
    sandbox.env.DISPLAY = `:${(await waitFor('Xvfb', () => display.output.stdout)).trim()}`;
    const host = await sandbox.startHost();
    const watch = await openWatch(sandbox, socket);
    const wait = { agent: 'claude', session: 'a', kind: 'wait', need: 'approval', at: 1, ...watch };

    bench.report({ name: 'watch at rest, CPU', value: await coreShare(watch.pid), unit: '%' });
    bench.report({ name: 'watch at rest, memory', value: residentMb(watch.pid), unit: 'MB' });

    await host.call('session.event', { ...wait, pet: 'bolt' });
    const [animating, confining] = await Promise.all([
      coreShare(watch.pid),
      coreShare(host.discovery.pid),
    ]);
    bench.report({ name: 'watch animating, CPU', value: animating, unit: '%' });
    bench.report({ name: 'host with a confined pet, CPU', value: confining, unit: '%' });

    const focus = await nodeStartups(sandbox, { argv: [process.execPath, CLI, 'focus'] });
    bench.report({ name: 'openpets focus, to a tmux pane in an xterm', ...focus });

    await host.call('session.event', { ...wait, kind: 'end', at: Date.now() });
    await finishUnseen(sandbox, host, socket);
    const value = await coreShare(host.discovery.pid, HEAP_SETTLES_MS);
    const unseen = (await host.sessions()).filter(({ state }) => state === 'done').length;
    const name = `host at rest with ${unseen} unseen done rows, CPU`;
    bench.report({ name, value, unit: '%', budget: 0.1 });
  } finally {
    await sandbox.run('tmux', ['-S', socket, 'kill-server']);
    display.process.kill();
    await display.finished;
  }
};

export default suite;
