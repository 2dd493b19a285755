// Runs once before the desktop suite: finds Electron, and packages the app with it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findElectron } from '@open-pets/testing/desktop';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    packagedApp: string;
  }
}

export default function prepare(project: TestProject): () => void {
  if (process.platform !== 'linux') throw new Error('The desktop suite runs only on Linux.');
  const { binary, version, title } = findElectron();
  console.log(`Testing with ${title}.`);

  const output = mkdtempSync(join(tmpdir(), 'openpets-packaged-'));
  const settings = [
    `-c.electronDist=${dirname(binary)}`,
    `-c.electronVersion=${version}`,
    `-c.directories.output=${output}`,
  ];
  execFileSync('npm', ['run', 'package:desktop', '--', '--linux', 'dir', ...settings], {
    encoding: 'utf8',
  });
  const [unpacked = ''] = readdirSync(output).filter((name) => name.endsWith('-unpacked'));
  project.provide('packagedApp', join(output, unpacked, 'openpets-companion'));
  return () => rmSync(output, { recursive: true, force: true });
}
