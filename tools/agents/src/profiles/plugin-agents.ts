// The agents that load OpenPets into their own process.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DUMMY_KEY, type Profile, writeJson } from '@open-pets/testing/agent-profile';

export const opencode: Profile = {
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
};

/** Pi asks for no approvals by itself. People add an extension like this one. */
const PI_ASKING = `export default (pi) => {
  pi.on('tool_call', async (_event, { ui }) =>
    (await ui.confirm('Run it?', '')) ? undefined : { block: true, reason: 'Refused' });
};`;

/**
 * Stands in for an interface, which DSH's headless profile lacks. Files in the project are its keys.
 * The cause of a cancellation is frozen, or the turn ends in an error of DSH's own.
 */
const DSH_ASKING = `import { existsSync, rmSync, writeFileSync } from 'node:fs';
const pressed = (...keys) => new Promise((resolve) => {
  const timer = setInterval(() => {
    const key = keys.find((name) => existsSync(name));
    if (!key) return;
    clearInterval(timer);
    rmSync(key);
    resolve(key);
  }, 20).unref();
});
export function apply(context) {
  context.on('agent/created', ({ agent }) => void pressed('cancel').then(() => agent.cancel(Object.freeze({ kind: 'user' }))));
  context.on('approval/request', () => {
    writeFileSync('asking', '');
    const keepAlive = setInterval(() => {}, 1000);
    return pressed('allowed-once', 'rejected').finally(() => clearInterval(keepAlive));
  });
}`;

const provider = (modelOrigin: string): object => ({
  baseUrl: `${modelOrigin}/v1`,
  api: 'openai-completions',
  apiKey: DUMMY_KEY,
  models: [{ id: 'model', name: 'Mock' }],
});

export const pi: Profile = {
  prepare(sandbox, modelOrigin) {
    writeJson(sandbox, '.pi/agent/models.json', { providers: { mock: provider(modelOrigin) } });
    writeJson(sandbox, '.pi/agent/settings.json', {
      defaultProvider: 'mock',
      defaultModel: 'model',
      retry: { maxRetries: 2, baseDelayMs: 50 },
    });
    return { PI_OFFLINE: '1' };
  },
  headless: (prompt) => ['-p', prompt],
  interactive: { args: [], ready: /%\/\d+k/, working: / Working/ },
  shell: (command) => ({ name: 'bash', input: { command } }),
  approvals: {
    prepare: (sandbox) => void sandbox.write('.pi/agent/extensions/asking.js', PI_ASKING),
    dialog: 'Run it?',
  },
};

export const openclaw: Profile = {
  prepare(sandbox, modelOrigin) {
    writeJson(sandbox, '.openclaw/openclaw.json', {
      models: { providers: { mock: provider(modelOrigin) } },
      agents: { defaults: { model: { primary: 'mock/model' }, workspace: sandbox.project } },
    });
    return {};
  },
  headless: (prompt) => ['agent', '--local', '--session-id', 'test', '--message', prompt],
  shell: (command) => ({ name: 'exec', input: { command } }),
};

export const dsh: Profile = {
  prepare: (_sandbox, modelOrigin) => ({
    DEEPSEEK_API_KEY: DUMMY_KEY,
    DEEPSEEK_BASE_URL: modelOrigin,
  }),
  headless: (prompt) => ['--profile', 'headless', prompt],
  shell: (command) => ({ name: 'bash', input: { command, description: 'Run a command' } }),
  approvals: {
    prepare(sandbox) {
      const name = sandbox.write('asking.mjs', DSH_ASKING);
      writeJson(sandbox, '.dsh/cordis.patch.yml', [{ insert: [{ id: 'asking', name }] }]);
    },
    shell: (command) => ({
      name: 'bash',
      input: {
        command,
        description: 'Run a command',
        sandbox_permissions: 'danger-full-access',
        justification: 'Test',
      },
    }),
    dialog: 'asking',
  },
};
