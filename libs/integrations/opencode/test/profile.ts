import { type Profile, type Program, USUAL_STATES } from '@open-pets/testing/agent-profile';
import { openCodeFamily } from '@open-pets/testing/opencode-profile';

export const program: Program = {
  title: 'OpenCode',
  command: 'opencode',
  source: { kind: 'npm', rebuild: 'opencode-ai' },
};

export const profile: Profile = {
  ...openCodeFamily('opencode', '@opencode-ai/plugin'),
  usages: [{ states: USUAL_STATES }],
};
