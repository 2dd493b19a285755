import {
  CARRIES_ON,
  DUMMY_KEY,
  type Profile,
  type Program,
  writeJson,
} from '@open-pets/testing/agent-profile';

export const program: Program = {
  title: 'DSH',
  command: 'dsh',
  source: { kind: 'pnpm' },
  needs: ['node24', 'pnpm'],
};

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

export const profile: Profile = {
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
  configureFlags: ['--profile', 'headless'],
  usages: [{ states: CARRIES_ON }],
};
