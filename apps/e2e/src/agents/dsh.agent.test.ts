import { existsSync } from 'node:fs';
import { Gate, describeAgent, statesLogged, useAgent } from '@open-pets/agents';
import { expect, it } from 'vitest';
import {
  ANSWER,
  arrivesAt,
  connect,
  failedTurn,
  doctor,
  openpets,
  removeAndTurn,
  watchedTurn,
} from './scenarios.ts';

const PROFILE = ['--profile', 'headless'];
const COPY = '.dsh/profiles/headless/openpets-bundle';
const INSTALLED = '.dsh/profiles/headless/node_modules/@open-pets/dsh/dist/index.js';

const OPTIONS = `- id: plugin-openpets-dsh
  config:
    enableStatusLineStream: true
    minSpeechIntervalMs: soon
`;

describeAgent('dsh', () => {
  it('reports a turn, an approval and an error, takes an update, and goes once removed', async () => {
    const agent = await useAgent('dsh', "Zoë's $home");
    const { sandbox } = agent;
    const shown = await connect(agent, ...PROFILE);

    await watchedTurn(agent, shown);
    await shown.reaches('none');
    expect(shown.reactions).toContain('success');

    for (const file of [`${COPY}/dist/index.js`, INSTALLED]) {
      sandbox.write(file, '// An earlier build of openpets.\n');
    }
    expect((await doctor(agent)).status).toBe('needs-update');
    await openpets(agent, 'configure', '--agent', 'dsh', '--yes');
    expect((await doctor(agent)).status).toBe('installed');

    sandbox.write('.dsh/cordis.patch.yml', OPTIONS);
    const input = {
      command: 'true',
      description: 'Try',
      sandbox_permissions: 'danger-full-access',
      justification: 'A test',
    };
    // The line for the end of the turn would replace this one at once.
    const lastReply = new Gate();
    agent.model.play(
      { call: { name: 'bash', input } },
      { preface: '▶ Checking the build\nOne moment.', call: agent.shell('true') },
      { gate: lastReply, say: ANSWER },
    );
    const turn = agent.headless('Ask first');
    await arrivesAt(lastReply);
    await expect.poll(() => shown.bubbles).toContain('Checking the build');
    lastReply.open();
    expect((await turn.finished).code).toBe(0);
    await shown.reaches('none');
    expect(statesLogged(sandbox)).toContain('waiting:approval');

    expect((await failedTurn(agent, shown)).code).toBe(1);

    await removeAndTurn(agent, ...PROFILE);
    expect(existsSync(sandbox.path(COPY))).toBe(false);
  });
});
