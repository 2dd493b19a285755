// The table of true states: every agent that has sessions, through every moment.
import {
  Gate,
  HeldTests,
  MOMENTS,
  type Moment,
  SUBJECT_NAMES,
  type Subject,
  TRUE_STATES,
  agentOf,
  connectAndStart,
  describeAgent,
  followersIn,
  record,
  statesLogged,
  useAgent,
} from '@open-pets/agents';
import { expect, it } from 'vitest';
import { ANSWER, arrivesAt } from './scenarios.ts';

for (const subject of Object.keys(TRUE_STATES) as Subject[]) {
  describeAgent(agentOf(subject), () => {
    it(`${SUBJECT_NAMES[subject]} is true at every moment`, async () => {
      const agent = await useAgent(agentOf(subject));
      const { model, sandbox } = agent;
      const user = await connectAndStart(agent, subject);

      let tests = new HeldTests(sandbox);
      model.play({ call: user.guarded(tests.command) }, { say: ANSWER });
      await user.prompt('First request');
      await user.isAsked();
      const shown = await record(await sandbox.startHost());

      const checked: Moment[] = [];
      async function check(moment: Moment) {
        const state = TRUE_STATES[subject][moment];
        checked.push(moment);
        if (user.terminal || state === 'none') return shown.reaches(state);
        // A headless process leaves the list straight after its turn.
        const lastState = () => statesLogged(sandbox).findLast((each) => each !== 'none');
        await expect.poll(lastState, { message: moment }).toBe(state);
      }
      await check('late');

      // The tests are held, so only the approval itself can end the wait.
      await user.approve();
      await check('approved');
      tests.finish();
      await check('done');

      tests = new HeldTests(sandbox);
      const afterRefusal = new Gate();
      model.play({ call: user.guarded(tests.command) }, { gate: afterRefusal, say: ANSWER });
      await user.prompt('Second request');
      await check('asks');
      await expect.poll(() => shown.alerts.at(-1)).toBe('waiting');
      await user.refuse();
      await check('refused');

      if (TRUE_STATES[subject].refused === 'idle') {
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

      model.play({ call: user.guarded('touch never') });
      await user.prompt('Last request');
      await shown.reaches('waiting:approval');
      await user.kill();
      await check('killed');

      expect(checked.toSorted()).toEqual(Object.keys(MOMENTS).toSorted());
      expect(shown.alerts.filter((tone) => tone !== 'waiting')).toEqual(['done', 'failed']);
      expect(shown.states.join()).not.toMatch(/\+|stale/);
      await expect.poll(() => followersIn(sandbox)).toEqual([]);
    });
  });
}
