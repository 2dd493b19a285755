// Runs before the tests, whose own environment is cleared: installers need the machine's registry.
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { registrySettings } from '@open-pets/agents/install';
import type { TestProject } from 'vitest/node';

export default function provideSettings(project: TestProject): () => Promise<void> {
  const cache = mkdtempSync(join(tmpdir(), 'openpets-npm-'));
  project.provide('installerEnv', {
    ...registrySettings(),
    npm_config_cache: cache,
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  });
  // This takes a while, during which Vitest must be free to hear its last worker end.
  return () => rm(cache, { recursive: true, force: true });
}
