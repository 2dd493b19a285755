// Gemini and Copilot block a tool when its hook fails, and Codex shows the model what a hook prints.
import { rmSync } from 'node:fs';
import {
  HOOK_AGENTS,
  installHooks,
  sampleInput,
  sampleOf,
} from '@open-pets/agents/installed-hooks';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it } from 'vitest';

const SILENT = { code: 0, stdout: '', stderr: '' };

describe.each(HOOK_AGENTS.map(({ id }) => id))('the installed hook of %s', (agent) => {
  const hook = sampleOf(agent).event;
  const payload = JSON.parse(sampleInput(agent, 'one'));

  async function installed() {
    const sandbox = useSandbox(`Zoë's "home" $HOME`);
    const command = (await installHooks(sandbox, agent))[hook];
    const run = (input: string) => sandbox.run('bash', ['-c', command], { input });
    return { sandbox, run };
  }

  it('ignores garbage, and classifies a payload of 10 MB', async () => {
    const { sandbox, run } = await installed();
    const host = await sandbox.startHost();
    for (const input of ['', '{', 'null', '[1]', '{"hook_event_name":"Stop"}', '\0\xff']) {
      expect(await run(input)).toMatchObject(SILENT);
    }
    expect(await host.sessions()).toEqual([]);

    expect(await run(JSON.stringify({ ...payload, more: 'x'.repeat(1e7) }))).toMatchObject(SILENT);
    await expect.poll(() => host.sessions()).toMatchObject([{ agent, activity: 'testing' }]);
  });

  it('is silent and exits 0 with no host, and with our data folder deleted', async () => {
    const { sandbox, run } = await installed();
    expect(await run(JSON.stringify(payload))).toMatchObject(SILENT);
    rmSync(sandbox.path('.openpets'), { recursive: true });
    expect(await run(JSON.stringify(payload))).toMatchObject(SILENT);
  });
});
