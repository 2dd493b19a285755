import {
  DUMMY_KEY,
  HEADLESS_STATES,
  type Profile,
  type Program,
  writeJson,
} from '@open-pets/testing/agent-profile';

export const program: Program = { title: 'Droid', command: 'droid', source: { kind: 'npm' } };

const MODEL = 'custom:mock-0';

/** Its terminal interface wants a login. */
export const profile: Profile = {
  prepare(sandbox, modelOrigin) {
    const model = {
      id: MODEL,
      model: 'mock',
      displayName: 'Mock',
      provider: 'generic-chat-completion-api',
      baseUrl: `${modelOrigin}/v1`,
      apiKey: DUMMY_KEY,
    };
    writeJson(sandbox, '.factory/settings.json', { customModels: [model] });
    return { FACTORY_AIRGAP_ENABLED: 'true' };
  },
  headless: (prompt) => ['exec', '--model', MODEL, '--auto', 'high', prompt],
  shell: (command) => ({
    name: 'Execute',
    input: { command, summary: 'A command', riskLevel: 'low', riskLevelReason: 'A test' },
  }),
  usages: [{ manner: 'headless', states: HEADLESS_STATES }],
};
