// Each follower and its hooks, under a process that plays the agent.
import { appendFileSync, readFileSync, readdirSync, truncateSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { sampleOf } from '@open-pets/agents/installed-hooks';
import { FOLLOWED_AGENTS, type FollowedAgent, StandIn } from '@open-pets/agents/stand-in';
import { type RunningHost, waitFor } from '@open-pets/testing';
import {
  BARE_NODE,
  type Bench,
  HEAP_SETTLES_MS,
  type Suite,
  asRatio,
  cpuMs,
  timed,
  wallMs,
} from '../harness.ts';

const ROUNDS = 101;
const REST_MS = 20_000;

/** What only this process uses. The rest of its resident memory is Node's code, which all Nodes share. */
function privateMb(pid: number): number {
  return (
    Number(/Anonymous:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1]) / 1024
  );
}

function wakeUps(pid: number): number {
  const counts = readdirSync(`/proc/${pid}/task`).map((thread) =>
    Number(
      /^voluntary_ctxt_switches:\s*(\d+)/m.exec(
        readFileSync(`/proc/${pid}/task/${thread}/status`, 'utf8'),
      )?.[1],
    ),
  );
  return counts.reduce((sum, count) => sum + count);
}

function reaches(host: RunningHost, agent: StandIn, state: string): Promise<unknown> {
  return waitFor(`${agent.id} to be ${state}`, async () =>
    (await host.sessions()).some(
      (row) => row.id.endsWith(agent.session) && (row.activity ?? row.state) === state,
    ),
  );
}

async function hookWithFollower(
  { report }: Bench,
  host: RunningHost,
  agent: StandIn,
): Promise<void> {
  await agent.play(['start', 'prompt', 'tool']);
  await reaches(host, agent, 'testing');
  const [startsBefore, bare, measured] = [agent.nodeStarts, [] as number[], [] as number[]];
  for (let round = 0; round < ROUNDS; round++) {
    bare.push(wallMs(agent.sandbox, BARE_NODE));
    measured.push((await agent.hook(sampleOf(agent.id).event, { text: 'x'.repeat(800) })).ms);
  }
  if (agent.nodeStarts !== startsBefore) throw new Error(`A hook of ${agent.id} started Node.`);
  report({
    name: `${agent.id}: a hook while its follower is at work`,
    ...asRatio(measured, bare),
    budget: 0.15,
  });
}

async function hugeFiles(
  bench: Bench,
  host: RunningHost,
  id: FollowedAgent,
  like: StandIn,
): Promise<void> {
  const agent = new StandIn(like.sandbox, id, like.commands);
  agent.append({ type: 'session.start', data: { version: 1 } });
  truncateSync(agent.file, 500 * 2 ** 20);
  appendFileSync(agent.file, '\n');
  await agent.play(['start', 'prompt', 'tool']);
  await reaches(host, agent, 'testing');
  const [follower = 0] = agent.followers();
  bench.report({
    name: 'A follower resuming a file of 500 MB: CPU in all',
    value: cpuMs(follower),
    unit: 'ms',
  });

  agent.append({
    type: 'tool.execution_complete',
    data: { result: 'a "line"\n'.repeat(2_500_000), toolCallId: 'call' },
  });
  const value = await timed(() => reaches(host, agent, 'thinking'));
  const note = `${privateMb(follower).toFixed(1)} MB private afterwards`;
  bench.report({ name: 'A record of 30 MB, to the list', value, unit: 'ms', note });
}

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  const host = await sandbox.startHost();
  const agents: StandIn[] = [];
  for (const id of FOLLOWED_AGENTS) {
    const agent = await StandIn.connect(sandbox, id);
    agents.push(agent);
    await hookWithFollower(bench, host, agent);
    for (let tool = 0; tool < 50; tool++) await agent.play(['toolEnd', 'tool'], 'x'.repeat(20_000));
    await agent.play(['ask', 'toolEnd', 'done']);
    await reaches(host, agent, 'done');
  }

  await sleep(HEAP_SETTLES_MS);
  const followers = agents.map((agent) => agent.followers()[0] ?? 0);
  const before = followers.map(wakeUps);
  await sleep(REST_MS);
  for (const [index, pid] of followers.entries()) {
    const name = `${agents[index]?.id}: its follower`;
    bench.report({
      name: `${name}'s private memory after 50 tools`,
      value: privateMb(pid),
      unit: 'MB',
      budget: 12,
    });
    bench.report({
      name: `${name}'s wake-ups in 20 s at rest`,
      value: wakeUps(pid) - (before[index] ?? 0),
      unit: '',
      budget: 0,
    });
  }
  await hugeFiles(bench, host, 'copilot', agents.find(({ id }) => id === 'copilot') as StandIn);
};

export default suite;
