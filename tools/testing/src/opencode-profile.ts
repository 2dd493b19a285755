import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Approvals, DUMMY_KEY, type Profile, writeJson } from './agent-profile.ts';

/** How to run OpenCode, or a fork that has put its own `name` on the files and variables. */
export function openCodeFamily(
  name: string,
  pluginPackage: string,
  keys: Pick<Approvals, 'refuse'> = {},
): Profile {
  const prefix = name.toUpperCase();
  return {
    prepare(sandbox, modelOrigin) {
      // It tries to install this into each config folder that seems to lack it.
      const dependencies = { [pluginPackage]: '*' };
      for (const folder of [sandbox.path(`.config/${name}`), join(sandbox.project, `.${name}`)]) {
        mkdirSync(join(folder, 'node_modules'), { recursive: true });
        writeJson(sandbox, join(folder, 'package.json'), { dependencies });
        writeJson(sandbox, join(folder, 'package-lock.json'), {
          packages: { '': { dependencies } },
        });
      }
      const mock = {
        npm: '@ai-sdk/openai-compatible',
        options: { baseURL: `${modelOrigin}/v1`, apiKey: DUMMY_KEY },
        models: { model: {} },
      };
      return {
        [`${prefix}_CONFIG_CONTENT`]: JSON.stringify({ model: 'mock/model', provider: { mock } }),
        [`${prefix}_DISABLE_MODELS_FETCH`]: '1',
        [`${prefix}_DISABLE_AUTOUPDATE`]: '1',
      };
    },
    headless: (prompt) => ['run', prompt],
    interactive: { args: [], ready: /Ask anything/, working: /esc (again to )?interrupt/ },
    shell: (command) => ({ name: 'bash', input: { command, description: 'Run a command' } }),
    approvals: {
      prepare: (sandbox) =>
        writeJson(sandbox, `.config/${name}/${name}.json`, { permission: { bash: 'ask' } }),
      dialog: 'Allow once',
      interrupt: ['Escape', 'Escape'],
      ...keys,
    },
  };
}
