import {
  CARRIES_ON,
  DUMMY_KEY,
  HEADLESS_STATES,
  type Profile,
  type Program,
} from '@open-pets/testing/agent-profile';

export const program: Program = {
  title: 'Kimi Code',
  command: 'kimi',
  source: { kind: 'npm' },
  needs: ['node24'],
};

const TRUST = 'Trust this project?';

export const profile: Profile = {
  prepare(sandbox, modelOrigin) {
    const config = [
      'default_model = "mock"',
      'telemetry = false',
      '[providers.mock]',
      'type = "openai"',
      `base_url = "${modelOrigin}/v1"`,
      `api_key = "${DUMMY_KEY}"`,
      '[models.mock]',
      'provider = "mock"',
      'model = "mock"',
      'max_context_size = 200000',
    ];
    sandbox.write('.kimi-code/config.toml', `${config.join('\n')}\n`);
    return {};
  },
  headless: (prompt) => ['-p', prompt],
  interactive: {
    args: [],
    ready: /context: \d/,
    working: /[🌑-🌘]/u,
    opening: { dialog: /Trust this project/, pass: (screen) => screen.answer(TRUST, 'Enter') },
  },
  shell: (command) => ({ name: 'Bash', input: { command } }),
  approvals: { dialog: 'Run this command?' },
  usages: [{ states: CARRIES_ON }, { manner: 'headless', states: HEADLESS_STATES }],
};
