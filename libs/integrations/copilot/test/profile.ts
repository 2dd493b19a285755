import {
  DUMMY_KEY,
  type Profile,
  type Program,
  USUAL_STATES,
  writeJson,
} from '@open-pets/testing/agent-profile';

export const program: Program = {
  title: 'Copilot CLI',
  command: 'copilot',
  source: { kind: 'npm' },
};

export const profile: Profile = {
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
  usages: [{ states: USUAL_STATES }],
};
