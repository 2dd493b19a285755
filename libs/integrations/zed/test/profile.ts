import type { Program } from '@open-pets/testing/agent-profile';

export const program: Program = {
  title: 'Zed',
  command: 'zed',
  source: { kind: 'conda', spec: 'zed=0.226.4', given: 'OPENPETS_TEST_ZED' },
};
