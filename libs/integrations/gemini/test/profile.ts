import {
  DUMMY_KEY,
  type Profile,
  type Program,
  USUAL_STATES,
  writeJson,
} from '@open-pets/testing/agent-profile';

export const program: Program = { title: 'Gemini CLI', command: 'gemini', source: { kind: 'npm' } };

export const profile: Profile = {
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
  usages: [{ states: USUAL_STATES }],
};
