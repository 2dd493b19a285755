// An Nx plugin that gives every project its targets, so that they are defined once.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const targetsOf = (root) => ({
  lint: { command: `eslint --max-warnings 0 ${root}` },
  typecheck: { command: `${root === 'libs/ui' ? 'vue-tsc' : 'tsc'} --project ${root}` },
  test: { command: `vitest run --project product --project isolated --passWithNoTests ${root}/` },
});

/** For a project with a `dist` key. The product's `build` puts their results together. */
const bundleTarget = (name) => ({
  bundle: { command: `tsx tools/build/src/build-project.ts ${name}` },
});

/** An agent's plugin has a second manifest, which a release has to move too. */
const PLUGIN_RELEASE = {
  release: { version: { manifestRootsToUpdate: ['{projectRoot}', '{projectRoot}/package'] } },
};

export const createNodes = [
  '{apps/*,libs/ui,libs/core/*,libs/features/*,libs/integrations/*,libs/sdk/*,tools/*}/package.json',
  (files, _options, { workspaceRoot }) =>
    files.map((file) => {
      const root = dirname(file);
      const isPlugin = existsSync(join(workspaceRoot, root, 'package', 'package.json'));
      const { name, dist } = JSON.parse(readFileSync(join(workspaceRoot, file), 'utf8'));
      const targets = { ...targetsOf(root), ...(dist && bundleTarget(name)) };
      const project = { targets, ...(isPlugin && PLUGIN_RELEASE) };
      return [file, { projects: { [root]: project } }];
    }),
];
