import {
  type Profile,
  type Program,
  piProvider,
  writeJson,
} from '@open-pets/testing/agent-profile';

export const program: Program = {
  title: 'OpenClaw',
  command: 'openclaw',
  source: { kind: 'npm', rebuild: 'openclaw' },
  needs: ['node24'],
};

export const profile: Profile = {
  prepare(sandbox, modelOrigin) {
    writeJson(sandbox, '.openclaw/openclaw.json', {
      models: { providers: { mock: piProvider(modelOrigin) } },
      agents: { defaults: { model: { primary: 'mock/model' }, workspace: sandbox.project } },
    });
    return {};
  },
  headless: (prompt) => ['agent', '--local', '--session-id', 'test', '--message', prompt],
  shell: (command) => ({ name: 'exec', input: { command } }),
};
