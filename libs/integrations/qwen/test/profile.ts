import {
  DUMMY_KEY,
  HEADLESS_STATES,
  type Profile,
  type Program,
  USUAL_STATES,
  writeJson,
} from '@open-pets/testing/agent-profile';

export const program: Program = {
  title: 'Qwen Code',
  command: 'qwen',
  source: { kind: 'npm' },
  needs: ['node24'],
};

export const profile: Profile = {
  prepare(sandbox, modelOrigin) {
    writeJson(sandbox, '.qwen/settings.json', {
      security: { auth: { selectedType: 'openai' } },
      tools: { approvalMode: 'default', useRipgrep: false },
      general: { enableAutoUpdate: false },
      privacy: { usageStatisticsEnabled: false },
      memory: { enableManagedAutoMemory: false },
      ui: { enableFollowupSuggestions: false },
    });
    return {
      OPENAI_BASE_URL: `${modelOrigin}/v1`,
      OPENAI_API_KEY: DUMMY_KEY,
      OPENAI_MODEL: 'mock',
    };
  },
  headless: (prompt) => ['--yolo', prompt],
  interactive: { args: [], ready: /Type your message/, working: /esc to cancel/ },
  shell: (command) => ({ name: 'run_shell_command', input: { command } }),
  approvals: { dialog: 'Allow execution of' },
  usages: [{ states: USUAL_STATES }, { manner: 'headless', states: HEADLESS_STATES }],
};
