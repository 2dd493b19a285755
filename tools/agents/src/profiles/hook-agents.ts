// The agents that run OpenPets as a command hook.
import { execFileSync } from 'node:child_process';
import { DUMMY_KEY, type Profile, writeJson } from './profile.ts';

export const claude: Profile = {
  prepare(sandbox, modelOrigin) {
    writeJson(sandbox, '.claude.json', {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [DUMMY_KEY.slice(-20)], rejected: [] },
      projects: { [sandbox.project]: { hasTrustDialogAccepted: true } },
    });
    return {
      ANTHROPIC_API_KEY: DUMMY_KEY,
      ANTHROPIC_BASE_URL: modelOrigin,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      CLAUDE_CODE_MAX_RETRIES: '0',
    };
  },
  headless: (prompt) => ['-p', prompt, '--permission-mode', 'default', '--allowedTools', 'Bash'],
  interactive: {
    args: ['--permission-mode', 'default'],
    ready: /for shortcuts/,
    working: /esc to interrupt/,
  },
  shell: (command) => ({ name: 'Bash', input: { command } }),
  approvals: { dialog: 'Do you want to proceed?' },
};

export const codex: Profile = {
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
};

export const gemini: Profile = {
  prepare(sandbox, modelOrigin) {
    writeJson(sandbox, '.gemini/settings.json', {
      security: { auth: { selectedType: 'gemini-api-key' } },
      model: { name: 'gemini-2.5-flash' },
      general: { enableAutoUpdate: false },
      privacy: { usageStatisticsEnabled: false },
    });
    writeJson(sandbox, '.gemini/trustedFolders.json', { [sandbox.project]: 'TRUST_FOLDER' });
    return { GEMINI_API_KEY: DUMMY_KEY, GOOGLE_GEMINI_BASE_URL: modelOrigin };
  },
  headless: (prompt) => ['--yolo', '--prompt', prompt],
  interactive: { args: [], ready: /Type your message/, working: /esc to cancel, \d/ },
  shell: (command) => ({ name: 'run_shell_command', input: { command } }),
  approvals: { dialog: 'Allow execution of' },
};

export const copilot: Profile = {
  prepare(sandbox, modelOrigin) {
    writeJson(sandbox, '.copilot/config.json', { trustedFolders: [sandbox.project] });
    return {
      COPILOT_OFFLINE: 'true',
      COPILOT_PROVIDER_BASE_URL: `${modelOrigin}/v1`,
      COPILOT_PROVIDER_API_KEY: DUMMY_KEY,
      COPILOT_MODEL: 'gpt-4.1',
    };
  },
  headless: (prompt) => ['--allow-all-tools', '--prompt', prompt],
  interactive: { args: [], ready: /commands/, working: / Working / },
  shell: (command) => ({ name: 'bash', input: { command, description: 'Run a command' } }),
  approvals: { dialog: 'Do you want to run this command?', interrupt: ['Escape', 'Escape'] },
};
