// Runs before the tests, whose own environment is cleared: installers need the machine's registry.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { registrySettings } from '@open-pets/agents/install';
import type { TestProject } from 'vitest/node';

export default function provideSettings(project: TestProject): () => void {
  const cache = mkdtempSync(join(tmpdir(), 'openpets-npm-'));
  project.provide('installerEnv', {
    ...registrySettings(),
    npm_config_cache: cache,
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
  });
  return () => rmSync(cache, { recursive: true, force: true });
}
