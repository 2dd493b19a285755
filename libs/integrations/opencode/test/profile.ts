import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  DUMMY_KEY,
  type Profile,
  type Program,
  USUAL_STATES,
  writeJson,
} from '@open-pets/testing/agent-profile';

export const program: Program = {
  title: 'OpenCode',
  command: 'opencode',
  source: { kind: 'npm', rebuild: 'opencode-ai' },
};

export const profile: Profile = {
  prepare(sandbox, modelOrigin) {
    // OpenCode tries to install this into each config folder that seems to lack it.
    const dependencies = { '@opencode-ai/plugin': '*' };
    for (const folder of [sandbox.path('.config/opencode'), join(sandbox.project, '.opencode')]) {
      mkdirSync(join(folder, 'node_modules'), { recursive: true });
      writeJson(sandbox, join(folder, 'package.json'), { dependencies });
      writeJson(sandbox, join(folder, 'package-lock.json'), { packages: { '': { dependencies } } });
    }
    const mock = {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: `${modelOrigin}/v1`, apiKey: DUMMY_KEY },
      models: { model: {} },
    };
    return {
      OPENCODE_CONFIG_CONTENT: JSON.stringify({ model: 'mock/model', provider: { mock } }),
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_AUTOUPDATE: '1',
    };
  },
  headless: (prompt) => ['run', prompt],
  interactive: { args: [], ready: /Ask anything/, working: /esc (again to )?interrupt/ },
  shell: (command) => ({ name: 'bash', input: { command, description: 'Run a command' } }),
  approvals: {
    prepare: (sandbox) =>
      writeJson(sandbox, '.config/opencode/opencode.json', { permission: { bash: 'ask' } }),
    dialog: 'Allow once',
    interrupt: ['Escape', 'Escape'],
  },
  usages: [{ states: USUAL_STATES }],
};
