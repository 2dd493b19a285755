import {
  CARRIES_ON,
  HEADLESS_STATES,
  type Profile,
  type Program,
  piProvider,
  writeJson,
} from '@open-pets/testing/agent-profile';

export const program: Program = {
  title: 'oh-my-pi',
  command: 'omp',
  source: { kind: 'pnpm' },
  needs: ['bun', 'node24', 'pnpm'],
};

const MODEL = ['--model', 'mock/model'];

export const profile: Profile = {
  prepare(sandbox, modelOrigin) {
    // JSON is YAML too.
    writeJson(sandbox, '.omp/agent/models.yml', { providers: { mock: piProvider(modelOrigin) } });
    return { OMP_SKIP_SETUP: '1' };
  },
  headless: (prompt) => [...MODEL, '-p', prompt],
  interactive: {
    args: [...MODEL, '--approval-mode', 'always-ask'],
    ready: /Mock/,
    // One of the tips that it picks at random for its welcome ends in "esc cancels".
    working: /esc(?!\s+cancels)/,
  },
  shell: (command) => ({ name: 'bash', input: { i: 'Run a command', command } }),
  approvals: { dialog: 'Allow tool', refuse: ['Down', 'Enter'] },
  usages: [{ states: CARRIES_ON }, { manner: 'headless', states: HEADLESS_STATES }],
};
