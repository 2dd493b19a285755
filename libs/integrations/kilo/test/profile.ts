import {
  HEADLESS_STATES,
  type Profile,
  type Program,
  USUAL_STATES,
} from '@open-pets/testing/agent-profile';
import { openCodeFamily } from '@open-pets/testing/opencode-profile';

export const program: Program = {
  title: 'Kilo',
  command: 'kilo',
  source: { kind: 'npm', path: '@kilocode/cli-linux-x64/bin/kilo' },
};

const family = openCodeFamily('kilo', '@kilocode/plugin', { refuse: ['Escape', 'Enter'] });

export const profile: Profile = {
  ...family,
  prepare: (sandbox, modelOrigin) => ({
    ...family.prepare(sandbox, modelOrigin),
    KILO_DISABLE_CODEBASE_INDEXING: '1',
    KILO_DISABLE_DEFAULT_PLUGINS: '1',
    KILO_DISABLE_SESSION_INGEST: '1',
    KILO_TELEMETRY_LEVEL: 'off',
  }),
  headless: (prompt) => ['run', '--auto', prompt],
  usages: [{ states: USUAL_STATES }, { manner: 'headless', states: HEADLESS_STATES }],
};
