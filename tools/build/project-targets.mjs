// An Nx plugin that gives every project its targets, so that they are defined once.
import { dirname } from 'node:path';

const targetsOf = (root) => ({
  lint: { command: `eslint --max-warnings 0 ${root}` },
  typecheck: { command: `${root === 'libs/ui' ? 'vue-tsc' : 'tsc'} --project ${root}` },
  test: { command: `vitest run --project product --passWithNoTests ${root}/` },
});

export const createNodes = [
  '{apps/*,libs/ui,libs/core/*,libs/integrations/*,libs/sdk/*,tools/*}/tsconfig.json',
  (files) =>
    files.map((file) => {
      const root = dirname(file);
      return [file, { projects: { [root]: { targets: targetsOf(root) } } }];
    }),
];
