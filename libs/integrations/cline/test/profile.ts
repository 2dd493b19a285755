import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import {
  CARRIES_ON,
  DUMMY_KEY,
  HEADLESS_STATES,
  type Profile,
  type Program,
  writeJson,
} from '@open-pets/testing/agent-profile';

export const program: Program = {
  title: 'Cline',
  command: 'cline',
  source: { kind: 'npm' },
  needs: ['node24'],
};

async function freePort(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return String(port);
}

export const profile: Profile = {
  async prepare(sandbox, modelOrigin) {
    const provider = 'openai-compatible';
    const settings = { provider, apiKey: DUMMY_KEY, model: 'mock', baseUrl: `${modelOrigin}/v1` };
    const updatedAt = new Date().toISOString();
    writeJson(sandbox, '.cline/data/settings/providers.json', {
      version: 1,
      lastUsedProvider: provider,
      providers: { [provider]: { settings, updatedAt, tokenSource: 'manual' } },
    });
    writeJson(sandbox, '.cline/data/settings/cli-notices.json', {
      shown: { 'cline-cli-cline-pass-intro': true, 'cline-cli-desktop-launch': true },
    });
    // Tests run side by side, and each needs a hub of its own.
    return { CLINE_HUB_PORT: await freePort() };
  },
  // Without `--act` it calls the model again and again until the model calls a tool to exit.
  headless: (prompt) => ['--act', '--auto-approve', 'true', prompt],
  interactive: { args: ['--auto-approve', 'false'], ready: /What can I/, working: /esc to cancel/ },
  shell: (command) => ({ name: 'run_commands', input: { commands: [command] } }),
  approvals: { dialog: 'Approve tool call?', approve: ['y'], refuse: ['n'] },
  usages: [{ states: CARRIES_ON }, { manner: 'headless', states: HEADLESS_STATES }],
};
