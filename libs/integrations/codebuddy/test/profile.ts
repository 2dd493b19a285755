import {
  DUMMY_KEY,
  HEADLESS_STATES,
  type Profile,
  type Program,
  writeJson,
} from '@open-pets/testing/agent-profile';

export const program: Program = {
  title: 'CodeBuddy',
  command: 'codebuddy',
  source: { kind: 'npm' },
  needs: ['node24'],
};

/** Its terminal interface wants a login. */
export const profile: Profile = {
  prepare(sandbox, modelOrigin) {
    const model = {
      id: 'mock',
      name: 'Mock',
      vendor: 'Mock',
      url: `${modelOrigin}/v1/chat/completions`,
      apiKey: DUMMY_KEY,
      supportsToolCall: true,
    };
    writeJson(sandbox, '.codebuddy/models.json', { models: [model] });
    return {};
  },
  headless: (prompt) => ['--model', 'mock', '--allowedTools', 'Bash', '-p', prompt],
  shell: (command) => ({ name: 'Bash', input: { command, description: 'A command' } }),
  usages: [{ manner: 'headless', states: HEADLESS_STATES }],
};
