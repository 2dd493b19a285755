// The desktop app, all of its processes, against a bare Electron window on the same desktop.
// The host is another program, with budgets of its own.
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PET_WINDOW } from '@open-pets/protocol';
import { DIST, type Sandbox, waitFor } from '@open-pets/testing';
import { Desktop, findElectron } from '@open-pets/testing/desktop';
import { HEAP_SETTLES_MS, type Suite, cpuMs, median } from '../harness.ts';
import { proportionalMb, sum, withDescendants } from '../processes.ts';

const READINGS = 5;
const READING_MS = 4_000;

const BARE_APP = `
const { BrowserWindow, Menu, app } = require('electron');
Menu.setApplicationMenu(null);
app.whenReady().then(() => {
  const options = { ...${JSON.stringify(PET_WINDOW)}, transparent: true, frame: false };
  globalThis.window = new BrowserWindow(options);
  window.loadURL('data:text/html,<title>Bare</title>');
});`;

const BUDGETS = [
  { name: 'one working pet', pets: ['builtin'], memory: 1.2, cpu: 2.5 },
  {
    name: 'six working pets',
    pets: ['builtin', 'bolt', 'inky', 'lottie', 'nita', 'otus'],
    memory: 1.35,
    cpu: 4,
  },
];

async function measure(pid: number): Promise<{ mb: number; cpu: number }> {
  await sleep(HEAP_SETTLES_MS);
  const pids = withDescendants(pid);
  const shares: number[] = [];
  for (let reading = 0; reading < READINGS; reading++) {
    const before = sum(pids.map(cpuMs));
    await sleep(READING_MS);
    shares.push((100 * (sum(pids.map(cpuMs)) - before)) / READING_MS);
  }
  return { mb: sum(pids.map(proportionalMb)), cpu: median(shares) };
}

interface App {
  pid: number;
  stop(): Promise<unknown>;
}

function startApp(sandbox: Sandbox, binary: string, folder: string): App {
  const { process: child, finished } = sandbox.spawn(binary, [folder, '--ozone-platform=x11']);
  return {
    pid: child.pid as number,
    stop() {
      child.kill('SIGKILL');
      return finished;
    },
  };
}

const suite: Suite = async (bench) => {
  const { binary, title } = findElectron();
  const sandbox = bench.sandbox();
  const desktop = new Desktop(sandbox);
  try {
    await desktop.start();
    const bareFolder = dirname(sandbox.write('bare/index.js', BARE_APP));
    const startBare = async (): Promise<App> => {
      const app = startApp(sandbox, binary, bareFolder);
      await waitFor('a window', async () => (await desktop.windows('--name', '^Bare$'))[0]);
      return app;
    };
    // The first start in a new home builds caches, and keeps 25 MB that no later one needs.
    await (await startBare()).stop();
    // The two never run together, or each would be charged only half of the pages that they share.
    const bareApp = await startBare();
    const bare = await measure(bareApp.pid);
    await bareApp.stop();
    bench.report({ name: 'a bare window, memory (PSS)', value: bare.mb, unit: 'MB', note: title });

    const host = await sandbox.startHost();
    await host.call('settings.update', { welcomed: true });
    const shell = startApp(sandbox, binary, join(DIST, 'desktop'));
    for (const { name, pets, memory, cpu } of BUDGETS) {
      for (const pet of pets) {
        const session = { agent: 'claude', session: pet, project: pet, pet, at: Date.now() };
        await host.call('session.event', { ...session, kind: 'tool-start', activity: 'editing' });
      }
      const shown = async (): Promise<string[]> => desktop.windows('--name', '^OpenPets pet');
      await waitFor(name, async () => (await shown()).length === pets.length);

      const used = await measure(shell.pid);
      bench.report({
        name: `${name}, memory against the bare window`,
        value: used.mb / bare.mb,
        unit: '×',
        budget: memory,
        note: `${used.mb.toFixed(0)} MB`,
      });
      bench.report({ name: `${name}, CPU`, value: used.cpu, unit: '%', budget: cpu });
    }
  } finally {
    await desktop.stop();
  }
};

export default suite;
