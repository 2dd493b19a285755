import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import vue from 'eslint-plugin-vue';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import * as jsonc from 'jsonc-eslint-parser';
import ts from 'typescript-eslint';

/** Which layers each layer may import. Tests of any layer may also use the test kit. */
const layers = {
  light: ['light'],
  setup: ['light', 'setup'],
  integration: ['light', 'setup'],
  registry: ['light', 'setup', 'integration'],
  host: ['light', 'setup'],
  feature: ['light', 'setup', 'host'],
  ui: ['light'],
  app: ['light', 'setup', 'integration', 'registry', 'host', 'feature', 'ui'],
  testing: [],
  tool: ['light', 'setup', 'integration', 'registry', 'host', 'testing', 'tool'],
};

const boundaries = (alsoAllowed) => [
  'error',
  {
    // Commands load heavy modules on demand, which is no reason to forbid static imports elsewhere.
    checkDynamicDependenciesExceptions: ['@open-pets/.*'],
    depConstraints: Object.entries(layers).map(([layer, allowed]) => ({
      sourceTag: `layer:${layer}`,
      onlyDependOnLibsWithTags: [...allowed, ...alsoAllowed].map((name) => `layer:${name}`),
    })),
  },
];

export default defineConfig(
  { ignores: ['**/dist/', '**/fixtures/', '.nx/'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  {
    plugins: { '@nx': nx },
    languageOptions: { globals: globals.node },
    rules: {
      '@nx/enforce-module-boundaries': boundaries([]),
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      // `void` is how an Effect says that it has no result.
      '@typescript-eslint/no-invalid-void-type': 'off',
      'no-restricted-imports': [
        'error',
        {
          name: 'effect',
          message: 'Import by module path, as in effect/Effect: it starts faster.',
        },
      ],
      eqeqeq: 'error',
    },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: { 'vue/no-v-html': 'error' },
  },
  {
    // Text for people comes from libs/core/messages. Names, commands and signs need no translation.
    files: ['libs/ui/**/*.vue'],
    rules: {
      'vue/no-bare-strings-in-template': [
        'error',
        {
          allowlist: ['OpenPets', '/^(openpets|ssh) .*/', '/^z$/', '/\\P{L}/u'],
          attributes: {
            '/.+/': [
              'alt',
              'aria-label',
              'confirm',
              'description',
              'hint',
              'label',
              'placeholder',
              'submit',
              'summary',
              'title',
            ],
          },
        },
      ],
    },
  },
  {
    files: ['libs/ui/**', 'apps/e2e/**', 'tools/**'],
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['**/src/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    // Templates import the SDKs by their package names, as their users will.
    files: ['**/templates/**'],
    rules: { '@nx/enforce-module-boundaries': 'off' },
  },
  {
    files: ['**/*.test.ts', '**/test/**'],
    rules: { '@nx/enforce-module-boundaries': boundaries(['testing']) },
  },
  {
    // A project lists what its source imports. `npm run lint -- --fix` brings the list up to date.
    files: ['{apps,libs,tools}/*/package.json', 'libs/*/*/package.json'],
    languageOptions: { parser: jsonc },
    rules: {
      '@typescript-eslint/consistent-type-imports': 'off',
      '@nx/dependency-checks': [
        'error',
        {
          buildTargets: ['lint'],
          ignoredFiles: ['**/*.test.ts', '**/{test,templates,fixtures}/**'],
        },
      ],
    },
  },
);
