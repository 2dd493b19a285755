import { existsSync } from 'node:fs';
import { describeAgent, useAgent } from '@open-pets/agents';
import { expect, it } from 'vitest';
import { ANSWER, connect, doctor, openpets, removeAndTurn, watchedTurn } from './scenarios.ts';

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
    agent.model.play({ call: { name: 'bash', input } }, { say: `▶ Checking the build\n${ANSWER}` });
    expect((await agent.headless('Ask first').finished).code).toBe(0);
    await shown.reaches('none');
    // Headless DSH refuses at once, often between two frames of the view. The log has every state.
    expect(sandbox.read('.openpets/sessions.jsonl')).toMatch(
      /"need":"approval".*"state":"waiting"/,
    );
    expect(shown.bubbles).toContain('Checking the build');

    agent.model.play({ fail: 400 });
    expect((await agent.headless('Fail').finished).code).toBe(1);
    await shown.reaches('none');
    expect(shown.reactions.at(-1)).toBe('error');

    await removeAndTurn(agent, shown, ...PROFILE);
    expect(existsSync(sandbox.path(COPY))).toBe(false);
  });
});
