// The table of true states: every agent that has sessions, through every moment.
import {
  type Agent,
  Gate,
  HeldTests,
  SUBJECTS,
  type Subject,
  connectAndStart,
  connectAtUserScope,
  describeAgent,
  followersIn,
  record,
  statesLogged,
  useAgent,
} from '@open-pets/agents';
import type { Moment } from '@open-pets/testing/agent-profile';
import { expect, it } from 'vitest';
import { ANSWER, arrivesAt } from './scenarios.ts';

/** Starts the host. `check` then compares the list with one of the subject's cells. */
async function watch({ sandbox }: Agent, { cells }: Subject, isHeadless: boolean) {
  const shown = await record(await sandbox.startHost());
  const checked: Moment[] = [];

  /** The process of a headless run ends with its turn, and only a failure stays until it is seen. */
  async function checkEnding(state: string) {
    const lastState = () => statesLogged(sandbox).findLast((each) => each !== 'none');
    await expect.poll(lastState).toBe(state);
    if (state === 'failed') {
      await shown.reaches('failed');
      await shown.markSeen();
    }
    await shown.reaches('none');
  }

  async function check(moment: Moment) {
    const state = cells[moment];
    checked.push(moment);
    if (isHeadless && ['done', 'interrupted', 'error'].includes(moment)) return checkEnding(state);
    await shown.reaches(state);
  }

  async function checkWhole() {
    expect(checked.toSorted()).toEqual(Object.keys(cells).toSorted());
    // Whoever starts a short headless run is still waiting for it, and needs no alert.
    const outcomes = isHeadless ? [] : [cells.done, cells.error];
    await expect
      .poll(() => shown.alerts.filter((tone) => tone !== 'waiting'))
      .toEqual(outcomes.filter((state) => state === 'done' || state === 'failed'));
    expect(shown.states.join()).not.toMatch(/\+|stale/);
    await expect.poll(() => followersIn(sandbox)).toEqual([]);
  }
  return { shown, check, checkWhole };
}

async function withUser(agent: Agent, subject: Subject) {
  const { model, sandbox } = agent;
  const { cells } = subject;
  const user = await connectAndStart(agent, subject.args);

  let tests = new HeldTests(sandbox);
  model.play({ call: user.guarded(tests.command) }, { say: ANSWER });
  await user.prompt('First request');
  await user.isAsked();
  const { shown, check, checkWhole } = await watch(agent, subject, !user.terminal);
  await check('late');

  // The tests are held, so only the approval itself can end the wait.
  await user.approve();
  await expect.poll(() => tests.started).toBe(true);
  await check('approved');
  tests.finish();
  await check('done');

  tests = new HeldTests(sandbox);
  const afterRefusal = new Gate();
  model.play({ call: user.guarded(tests.command) }, { gate: afterRefusal, say: ANSWER });
  await user.prompt('Second request');
  await user.isAsked();
  await check('asks');
  await expect.poll(() => shown.alerts.at(-1)).toBe('waiting');
  await user.refuse();
  await check('refused');

  if (!cells.refused.startsWith('busy')) {
    model.play({ gate: afterRefusal, say: ANSWER });
    await user.prompt('Third request');
  }
  await arrivesAt(afterRefusal);
  await shown.reaches('busy:thinking');
  await user.interrupt(() => shown.isAt('idle'));
  await check('interrupted');
  expect(tests.started).toBe(false);

  // The error comes after the model has already said something in this turn.
  tests.finish();
  model.play({ preface: 'Let me see.', call: user.guarded('touch seen') }, { fail: 400 });
  await user.prompt('Fourth request');
  await user.approve();
  await check('error');

  model.play({ call: user.guarded(tests.command) });
  await user.prompt('Last request');
  await shown.reaches(cells.asks);
  await user.kill();
  await check('killed');
  await checkWhole();
}

async function withNobodyToAsk(agent: Agent, subject: Subject) {
  const { model, sandbox } = agent;
  await connectAtUserScope(agent);

  const tests = new HeldTests(sandbox);
  model.play({ call: agent.shell(tests.command) }, { say: ANSWER });
  const first = agent.headless('First request');
  await expect.poll(() => tests.started).toBe(true);
  const { shown, check, checkWhole } = await watch(agent, subject, true);
  await check('late');
  tests.finish();
  expect(await first.finished).toMatchObject({ code: 0, stdout: expect.stringContaining(ANSWER) });
  await check('done');

  model.play({ fail: 400 });
  await agent.headless('Second request').finished;
  await check('error');

  const held = new HeldTests(sandbox);
  model.play({ call: agent.shell(held.command) });
  const last = agent.headless('Last request');
  await shown.reaches('busy:testing');
  agent.kill(last);
  await check('killed');
  await checkWhole();
}

for (const subject of SUBJECTS) {
  describeAgent(subject.agent, () => {
    it(`${subject.name} is true at every moment`, async () => {
      const takeThrough = subject.cells.asks ? withUser : withNobodyToAsk;
      await takeThrough(await useAgent(subject.agent), subject);
    });
  });
}
