import { execFileSync } from 'node:child_process';
import {
  DUMMY_KEY,
  type Profile,
  type Program,
  USUAL_STATES,
} from '@open-pets/testing/agent-profile';

export const program: Program = { title: 'Codex', command: 'codex', source: { kind: 'npm' } };

export const profile: Profile = {
  prepare(sandbox, modelOrigin) {
    execFileSync('git', ['init', '--quiet'], { cwd: sandbox.project, env: sandbox.env });
    const config = [
      'model = "gpt-5.5"',
      'model_provider = "mock"',
      'check_for_update_on_startup = false',
      '[notice.model_migrations]',
      '"gpt-5.5" = "gpt-6-sol"',
      '[model_providers.mock]',
      'name = "Mock"',
      `base_url = "${modelOrigin}/v1"`,
      'env_key = "MOCK_KEY"',
      'wire_api = "responses"',
      `[projects.${JSON.stringify(sandbox.project)}]`,
      'trust_level = "trusted"',
    ];
    sandbox.write('.codex/config.toml', `${config.join('\n')}\n`);
    return { MOCK_KEY: DUMMY_KEY };
  },
  headless: (prompt) => ['exec', '--sandbox', 'workspace-write', prompt],
  interactive: {
    args: ['--no-daemon', '--sandbox', 'workspace-write'],
    ready: /for shortcuts/,
    working: /esc to interrupt/,
    opening: {
      dialog: /Hooks need review/,
      async pass(screen) {
        await screen.answer('› 1. Review hooks', 'Down');
        await screen.shows(/› 2\. Trust all/);
        await screen.pressUntil('Enter', (text) => text.includes('for shortcuts'));
      },
    },
  },
  shell: (cmd) => ({ name: 'exec_command', input: { cmd, yield_time_ms: 30_000 } }),
  approvals: {
    dialog: 'Would you like to run the following command?',
    shell: (cmd) => ({
      name: 'exec_command',
      input: {
        cmd,
        yield_time_ms: 30_000,
        sandbox_permissions: 'require_escalated',
        justification: 'Test',
      },
    }),
  },
  aside: /single-line task title/,
  usages: [
    { states: USUAL_STATES },
    { manner: 'with its daemon', args: ['--sandbox', 'workspace-write'], states: USUAL_STATES },
  ],
};
