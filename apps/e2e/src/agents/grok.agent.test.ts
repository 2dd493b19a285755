import { describeAgent, followersIn, record, useAgent } from '@open-pets/agents';
import { DATA_FOLDER } from '@open-pets/protocol/paths';
import { expect, it } from 'vitest';
import { MARKER, filesWithMarker } from '../privacy/marker.ts';
import { ANSWER, openpets } from './scenarios.ts';

const DIALOG = 'Yes, proceed';

describeAgent('grok', () => {
  it("is one row named Grok, through Claude Code's hooks alone and through both", async () => {
    const agent = await useAgent('grok');
    const { model, sandbox } = agent;
    const host = await sandbox.startHost();
    const shown = await record(host);
    const spawn = { prompt: 'A task', description: 'A subagent', background: false };

    for (const connected of ['claude', 'grok']) {
      await openpets(agent, 'configure', '--agent', connected, '--global', '--yes');
      const terminal = await agent.interactive();
      model.play(
        { call: { name: 'spawn_subagent', input: spawn } },
        { call: agent.shell(`perl -e 1 ${MARKER}`) },
        { say: MARKER },
        { say: ANSWER },
      );
      await terminal.prompt(`Delegate ${MARKER}`);
      await terminal.answer('Yes, send once', '2');
      await terminal.shows(DIALOG);
      await shown.reaches('waiting:approval');
      expect(await host.sessions()).toMatchObject([{ agent: 'grok', agentName: 'Grok' }]);
      expect(followersIn(sandbox)).toHaveLength(connected === 'grok' ? 1 : 0);

      await terminal.answer(DIALOG, '3');
      await shown.reaches('done');
      await host.call('sessions.seen', { id: (await host.sessions())[0].id });
      await terminal.kill();
      await shown.reaches('none');
    }
    expect(shown.states.join()).not.toContain('+');
    expect(filesWithMarker(sandbox).filter((path) => path.includes(DATA_FOLDER))).toEqual([]);
  });
});
