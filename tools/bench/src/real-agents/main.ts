/// <reference lib="dom" />
// Times each real agent from the user's key to the painted frame, and counts the Nodes that a session starts.
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Agent,
  Gate,
  HeldTests,
  type Terminal,
  type User,
  connectAndStart,
  endProcessesIn,
  prepareAgent,
  programOf,
} from '@open-pets/agents';
import { FOLLOWED_AGENTS, type FollowedAgent } from '@open-pets/agents/stand-in';
import { Sandbox, waitFor } from '@open-pets/testing';
import { launchBrowser } from '@open-pets/testing/browser';
import type { Page } from 'playwright-core';
import { type Figure, median } from '../harness.ts';

const ROUNDS = 5;
const TOOLS = 10;
const BUDGET_MS = 300;
/** A real model takes longer than this over its first reply. */
const FIRST_REPLY_MS = 500;

const COUNTER = `if (/-hook\\.cjs$/.test(process.argv[1])) require('node:fs').appendFileSync(__dirname + '/starts', '.');`;

const report = (figure: Figure): void => console.log(JSON.stringify(figure));

/** Runs in the page: the epoch time at which the row has next been painted in one of these states. */
function paintOf(states: string[]): { at: Promise<number> } {
  const at = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      const state = document.querySelector<HTMLElement>('[data-session]')?.dataset.state;
      if (!states.includes(state ?? '')) return;
      observer.disconnect();
      // A task that is queued in a frame's callback runs once that frame has been painted.
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    });
    observer.observe(document.body, { subtree: true, attributeFilter: ['data-state'] });
  });
  return { at };
}

async function oneRound(
  agent: Agent,
  user: User,
  page: Page,
  round: number,
): Promise<Record<string, number>> {
  const { model, sandbox } = agent;
  const terminal = user.terminal as Terminal;
  const showing = (state: string): Promise<void> =>
    page.locator(`[data-session][data-state=${state}]`).waitFor();

  /** `act` gives the epoch time of the cause. */
  async function delayTo(
    state: string,
    act: (isShown: () => boolean) => Promise<number>,
  ): Promise<number> {
    const paint = await page.evaluateHandle(paintOf, [state]);
    let isShown = false;
    const painted = paint.evaluate(({ at }) => at).finally(() => (isShown = true));
    const causedAt = await act(() => isShown);
    return (await painted) - causedAt;
  }
  const afterKey = (pressed: Promise<void>): Promise<number> =>
    pressed.then(() => terminal.lastKeyAt);

  const tests = new HeldTests(sandbox);
  model.play({ call: user.guarded(tests.command) }, { say: 'Finished.' });
  await user.prompt(`Approve ${round}`);
  await showing('waiting');
  const answer = await delayTo('busy', () => afterKey(user.approve()));
  tests.finish();
  await showing('done');

  model.play({ call: user.guarded('touch refused') });
  await user.prompt(`Refuse ${round}`);
  await showing('waiting');
  const refusal = await delayTo('idle', () => afterKey(user.refuse()));

  model.play({ gate: new Gate(), say: 'Never.' });
  await user.prompt(`Interrupt ${round}`);
  await showing('busy');
  const interruption = await delayTo('idle', (isShown) => afterKey(user.interrupt(isShown)));
  await terminal.pressUntil('C-u', () => true);

  const failure = new Gate();
  model.play({ gate: failure, fail: 400 });
  await user.prompt(`Fail ${round}`);
  await showing('busy');
  await sleep(FIRST_REPLY_MS);
  const error = await delayTo('failed', async () => (failure.open(), Date.now()));
  return {
    'an approval': answer,
    'a refusal': refusal,
    'an interruption': interruption,
    'an API error': error,
  };
}

async function countNodeStarts(agent: Agent): Promise<number> {
  const { sandbox, model } = agent;
  sandbox.env.NODE_OPTIONS = `--require ${sandbox.write(`${sandbox.root}/count.cjs`, COUNTER)}`;
  const first = new Gate();
  const calls = Array.from({ length: TOOLS }, (_, tool) => ({ call: agent.shell(`echo ${tool}`) }));
  model.play(...calls.map((step, tool) => ({ ...step, gate: tool ? undefined : first })), {
    say: 'Finished.',
  });
  const turn = agent.headless('Run ten tools');
  await waitFor('the first request', () => first.reached);
  await sleep(FIRST_REPLY_MS);
  first.open();
  if ((await turn.finished).code !== 0) throw new Error(turn.output.stderr);
  await sleep(1_000);
  const starts = sandbox.read(`${sandbox.root}/starts`)?.length;
  if (!starts) throw new Error(`No hook of ${agent.id} was counted.`);
  return starts;
}

async function measure(id: FollowedAgent, page: Page): Promise<void> {
  const sandbox = new Sandbox();
  const agent = await prepareAgent(id, sandbox);
  try {
    await page.goto(await (await sandbox.startHost()).url('pet'));
    const user = await connectAndStart(agent);
    const rounds: Record<string, number>[] = [];
    for (let round = 0; round < ROUNDS; round++)
      rounds.push(await oneRound(agent, user, page, round));
    for (const moment of Object.keys(rounds[0] ?? {})) {
      const delays = rounds.map((each) => each[moment] ?? NaN);
      const name = `${programOf(id).title}: ${moment}, to the painted frame`;
      report({
        name,
        value: median(delays),
        unit: 'ms',
        budget: BUDGET_MS,
        note: delays.join(', '),
      });
    }
    await user.kill();
    const name = `${programOf(id).title}: our Node starts in a session of ${TOOLS} tools`;
    report({ name, value: await countNodeStarts(agent), unit: '', budget: 3 });
  } finally {
    agent.model.close();
    await endProcessesIn(sandbox);
    await sandbox.dispose();
  }
}

const browser = await launchBrowser();
try {
  for (const id of FOLLOWED_AGENTS) await measure(id, await browser.newPage());
} finally {
  await browser.close();
}
