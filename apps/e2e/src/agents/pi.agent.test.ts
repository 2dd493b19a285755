import { Gate, describeAgent, record, statesLogged, useAgent } from '@open-pets/agents';
import { expect, it } from 'vitest';
import { ANSWER, AWKWARD_HOME, openpets, plainTurn, watchedTurn } from './scenarios.ts';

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
      expect(shown.alerts, 'a short headless run').toEqual([]);
      expect(agent.model.requests[0]).not.toContain('openpets_');

      await openpets(agent, 'remove', '--agent', 'pi', '--yes');
      expect(agent.sandbox.read(SETTINGS)).toBe(settings);
      const before = statesLogged(agent.sandbox);
      await plainTurn(agent, 'after removal');
      expect(statesLogged(agent.sandbox)).toEqual(before);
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
      await terminal.prompt('First request');
      await shown.reaches('done');
      expect(statesLogged(agent.sandbox)).toEqual(['idle', 'busy:thinking', 'done']);

      const gate = new Gate();
      agent.model.play({ call: agent.shell('true') }, { gate, say: ANSWER });
      await terminal.prompt('Second request');
      await terminal.shows('Run it?');
      await shown.reaches(id === 'pi' ? 'waiting:approval' : 'busy:working');
      await terminal.pressUntil('Enter', () => gate.reached);
      await shown.reaches('busy:thinking');
      await terminal.pressUntil('Escape', () => shown.isAt('idle'));

      agent.model.play({ fail: 400 });
      await terminal.prompt('Last request');
      await shown.reaches('failed');

      await terminal.command('/openpets say Good morning', (screen) =>
        screen.includes('Sent to the pet.'),
      );
      await expect.poll(() => shown.bubbles).toContain('Good morning');

      await terminal.command('/new', () => shown.isAt('idle'));
      await terminal.command('/quit', () => shown.isAt('none'));
    });
  });
}
