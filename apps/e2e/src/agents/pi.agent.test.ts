import { Gate, describeAgent, record, useAgent } from '@open-pets/agents';
import { expect, it } from 'vitest';
import { ANSWER, AWKWARD_HOME, arrivesAt, openpets, plainTurn, watchedTurn } from './scenarios.ts';

const SETTINGS = '.pi/agent/settings.json';

const ASKING_EXTENSION = `export default (pi) => {
  pi.on('tool_call', async (_event, context) => void (await context.ui.confirm('Run it?', '')));
};`;

for (const id of ['pi', 'pi-legacy'] as const) {
  describeAgent(id, () => {
    it('reports a headless turn, and nothing once removed', async () => {
      const agent = await useAgent(id, AWKWARD_HOME);
      const settings = agent.sandbox.read(SETTINGS);
      await openpets(agent, 'configure', '--agent', 'pi', '--yes');
      const shown = await record(await agent.sandbox.startHost());

      await watchedTurn(agent, shown);
      await shown.reaches('none');
      expect(shown.reactions).toContain('success');
      expect(agent.model.requests[0]).not.toContain('openpets_');

      await openpets(agent, 'remove', '--agent', 'pi', '--yes');
      expect(agent.sandbox.read(SETTINGS)).toBe(settings);
      const before = [...shown.states];
      await plainTurn(agent);
      expect(shown.states).toEqual(before);
    });

    it('is done once after retries, and follows Esc, an error and its slash command', async () => {
      const agent = await useAgent(id);
      agent.sandbox.write('.pi/agent/extensions/asking.js', ASKING_EXTENSION);
      await openpets(agent, 'configure', '--agent', 'pi', '--yes');
      const shown = await record(await agent.sandbox.startHost());
      const terminal = await agent.interactive();
      await shown.reaches('idle');

      // The provider's own client tries three times before Pi hears of a failure.
      const failures = Array.from({ length: id === 'pi' ? 2 : 3 }, () => ({ fail: 500 }));
      agent.model.play(...failures, { say: ANSWER });
      await terminal.submit('First request');
      await shown.reaches('done');
      expect(shown.states).toEqual(['none', 'idle', 'busy:thinking', 'done']);

      const gate = new Gate();
      agent.model.play({ call: agent.shell('true') }, { gate, say: ANSWER });
      await terminal.submit('Second request');
      await terminal.shows('Run it?');
      await shown.reaches(id === 'pi' ? 'waiting:approval' : 'busy:working');
      await terminal.pressUntil('Enter', () => gate.reached);
      await arrivesAt(gate);
      await shown.reaches('busy:thinking');
      await terminal.pressUntil('Escape', () => shown.states.at(-1) === 'idle');
      await shown.reaches('idle');

      agent.model.play({ fail: 400 });
      await terminal.submit('Last request');
      await shown.reaches('failed');

      await terminal.submit('/openpets say Good morning');
      await terminal.shows('Sent to the pet.');
      await expect.poll(() => shown.bubbles).toContain('Good morning');

      await terminal.submit('/new');
      await shown.reaches('idle');
      await terminal.submit('/quit');
      await shown.reaches('none');
    });
  });
}
