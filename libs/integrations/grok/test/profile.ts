import {
  DUMMY_KEY,
  HEADLESS_STATES,
  type Profile,
  type Program,
  USUAL_STATES,
} from '@open-pets/testing/agent-profile';

export const program: Program = { title: 'Grok', command: 'grok', source: { kind: 'npm' } };

const shell = (command: string) => ({
  name: 'run_terminal_command',
  input: { command, description: 'A command' },
});

export const profile: Profile = {
  prepare(sandbox, modelOrigin) {
    const config = [
      '[cli]',
      'auto_update = false',
      '[features]',
      'remote_fetch = false',
      'telemetry = false',
      'turn_summary = false',
      '[models]',
      'default = "mock"',
      '[model.mock]',
      'model = "mock"',
      `base_url = "${modelOrigin}/v1"`,
      `api_key = "${DUMMY_KEY}"`,
      'api_backend = "chat_completions"',
      'context_window = 200000',
    ];
    sandbox.write('.grok/config.toml', `${config.join('\n')}\n`);
    return { XAI_API_KEY: DUMMY_KEY };
  },
  headless: (prompt) => ['--always-approve', '-p', prompt],
  interactive: { args: [], ready: /Logged in with API key/, working: /\[stop\]/ },
  shell,
  approvals: {
    dialog: 'Yes, proceed',
    // It runs commands such as `touch` without asking.
    shell: (command) => shell(command.startsWith('touch') ? `perl -e 1 && ${command}` : command),
    approve: ['3'],
    refuse: ['4'],
    // Before the model has replied, Ctrl+C puts the prompt back in the editor.
    interrupt: ['C-c', 'C-u'],
  },
  aside: /"name":"session_title"/,
  usages: [{ states: USUAL_STATES }, { manner: 'headless', states: HEADLESS_STATES }],
};
