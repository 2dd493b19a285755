import {
  DUMMY_KEY,
  type Profile,
  type Program,
  USUAL_STATES,
  writeJson,
} from '@open-pets/testing/agent-profile';

export const program: Program = {
  title: 'Claude Code',
  command: 'claude',
  source: { kind: 'npm', rebuild: '@anthropic-ai/claude-code' },
};

export const profile: Profile = {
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
  usages: [{ states: USUAL_STATES }],
};
