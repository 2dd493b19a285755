import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FOLLOWED_AGENTS, StandIn } from '@open-pets/agents/stand-in';
import { DIST, type RunningHost, type Sandbox, waitFor } from '@open-pets/testing';
import { Desktop, findElectron } from '@open-pets/testing/desktop';
import { proportionalMb, sum, withDescendants } from '../processes.ts';
import {
  HOST_GROWTH,
  SETTLE_MS,
  type Sample,
  type Soak,
  sampleHost,
  startWatchedHost,
} from './watched-host.ts';

const ROUNDS = 8;
const WAVES_PER_ROUND = 5;
const READINGS = 4;

/** A stand-in for each followed agent, whose hook lines later sessions use. */
async function connectAll(sandbox: Sandbox): Promise<StandIn[]> {
  const agents: StandIn[] = [];
  for (const id of FOLLOWED_AGENTS) agents.push(await StandIn.connect(sandbox, id));
  return agents;
}

/** Every agent asks, and is answered or killed. Before a killing, the link is cut. */
async function runWave(host: RunningHost, connected: StandIn[], kills: boolean): Promise<void> {
  const agents = connected.map(({ sandbox, id, commands }) => new StandIn(sandbox, id, commands));
  const allAre = (state: string): Promise<unknown> =>
    waitFor(`every session to be ${state}`, async () => {
      const rows = await host.sessions();
      return rows.filter((row) => row.state === state).length === agents.length;
    });

  await Promise.all(agents.map((agent) => agent.play(['start', 'prompt', 'tool', 'ask'])));
  await allAre('waiting');
  if (kills) {
    for (const pid of withDescendants(host.discovery.pid).slice(1)) process.kill(pid, 'SIGKILL');
  } else {
    await Promise.all(agents.map((agent) => agent.play(['toolEnd', 'done'])));
    await allAre('done');
    await Promise.all(agents.map((agent) => agent.play(['end'])));
  }
  for (const { child } of agents) child.process.kill('SIGKILL');
  await waitFor('the list to empty', async () => (await host.sessions()).length === 0);
}

function processesIn({ home }: Sandbox): number {
  const isAtHome = (pid: string): boolean => {
    try {
      return readFileSync(`/proc/${pid}/environ`, 'utf8').includes(`HOME=${home}\0`);
    } catch {
      return false;
    }
  };
  return readdirSync('/proc').filter(isAtHome).length;
}

/** Ours only: Chromium makes and deletes files in its profile, `desktop`, as it sees fit. */
function filesIn(sandbox: Sandbox): number {
  const names = readdirSync(sandbox.path('.openpets'), { recursive: true, encoding: 'utf8' });
  return names.filter((name) => !name.startsWith('desktop/')).length;
}

function sampleShell(pid: number): Sample {
  const pids = withDescendants(pid);
  return {
    shellMb: sum(pids.map(proportionalMb)),
    shellHandles: sum(pids.map((each) => readdirSync(`/proc/${each}/fd`).length)),
    shellProcesses: pids.length,
  };
}

/** Chromium frees what a closed window held in its own time. A leak raises the lowest reading too. */
async function lowestOf(sample: () => Promise<Sample>): Promise<Sample> {
  const lowest: Sample = {};
  for (let reading = 0; reading < READINGS; reading++) {
    await sleep(SETTLE_MS);
    for (const [name, value] of Object.entries(await sample())) {
      lowest[name] = Math.min(lowest[name] ?? value, value);
    }
  }
  return lowest;
}

export const workdays: Soak = {
  title: 'Followed sessions on two machines, a link that is cut, and the desktop app',
  allowedGrowth: {
    ...HOST_GROWTH,
    shellMb: 25,
    shellHandles: 10,
    shellProcesses: 0,
    processes: 0,
    files: 0,
  },
  async run(sandbox, onSample) {
    const [near, far] = [sandbox(), sandbox()];
    const desktop = new Desktop(near);
    await desktop.start();
    try {
      const connected = [...(await connectAll(near)), ...(await connectAll(far))];
      const host = await startWatchedHost(near);
      await host.call('settings.update', { welcomed: true, petPoolEnabled: true });
      const variables = Object.entries(far.env).map(([name, value]) => `${name}=${value}`);
      await near.openpets(['link', 'add', 'far', '--yes', '--', 'env', '-i', ...variables]);
      const shellArguments = [join(DIST, 'desktop'), '--ozone-platform=x11'];
      const shell = near.spawn(findElectron().binary, shellArguments).process;

      const sample = async (): Promise<Sample> => ({
        ...(await sampleHost(host)),
        ...sampleShell(shell.pid as number),
        processes: processesIn(near) + processesIn(far),
        files: filesIn(near) + filesIn(far),
      });
      for (let round = 0; round < ROUNDS; round++) {
        for (let wave = 0; wave < WAVES_PER_ROUND; wave++) {
          await runWave(host, connected, wave % 2 === 1);
        }
        onSample(await lowestOf(sample));
      }

      await host.stop();
      for (const { child } of connected) child.process.kill('SIGKILL');
      await sleep(SETTLE_MS);
      const left = processesIn(far);
      return left > 0 ? [`${left} processes were left on the linked machine`] : [];
    } finally {
      await desktop.stop();
    }
  },
};
