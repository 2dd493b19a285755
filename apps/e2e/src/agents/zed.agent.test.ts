import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import {
  WAIT_LIMIT_MS,
  describeAgent,
  processesIn,
  program,
  useAgentSandbox,
} from '@open-pets/agents';
import { type Sandbox, waitFor } from '@open-pets/testing';
import { expect, test } from 'vitest';

const SETTINGS = '.config/zed/settings.json';

/** In the style of the file that Zed makes on its first run. */
const USER_SETTINGS = `// My settings, see https://example.test/docs
{
  "ui_font_size": 16,
  "telemetry": { "diagnostics": false, "metrics": false },
  "auto_update": false,
  "auto_install_extensions": { "html": false },
}
`;

async function startDisplay(sandbox: Sandbox): Promise<string> {
  const { output } = sandbox.spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '800x600x24']);
  return `:${await waitFor('Xvfb', () => /^\d+(?=\n)/.exec(output.stdout)?.[0])}`;
}

function serversIn(sandbox: Sandbox): number[] {
  const script = sandbox.path('.openpets/runtime/mcp.cjs');
  return processesIn(sandbox).filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0')[1] === script;
    } catch {
      return false;
    }
  });
}

describeAgent('zed', () => {
  test('starts our server from the settings we wrote, and stops it once they are removed', async () => {
    const sandbox = useAgentSandbox();
    sandbox.write(SETTINGS, USER_SETTINGS);
    expect(await sandbox.openpets(['configure', '--agent', 'zed', '--yes'])).toMatchObject({
      code: 0,
    });
    const host = await sandbox.startHost();

    // The `zed` command only hands over to the editor, which would then outlive the test.
    const { path, folders } = program('zed');
    const editor = join(dirname(path), '..', 'lib', 'zed', 'zed-editor');
    const zed = sandbox.spawn(editor, [sandbox.project], {
      env: {
        DISPLAY: await startDisplay(sandbox),
        PATH: [...folders, sandbox.env.PATH].join(delimiter),
        ZED_ALLOW_ROOT: 'true',
        ZED_ALLOW_EMULATED_GPU: '1',
        ZED_LOG: 'context_server=trace',
      },
    });
    const log = () => zed.output.stdout + zed.output.stderr;
    await expect.poll(log, { timeout: WAIT_LIMIT_MS }).toMatch(/openpets_status[^]+openpets_say/);

    await expect.poll(() => serversIn(sandbox)).toHaveLength(1);
    // Opening a project is no sign of an agent at work.
    expect(JSON.parse((await sandbox.openpets(['sessions', '--json'])).stdout)).toEqual([]);

    expect(await sandbox.openpets(['remove', '--agent', 'zed', '--yes'])).toMatchObject({
      code: 0,
    });
    expect(sandbox.read(SETTINGS)).toBe(USER_SETTINGS);
    await expect.poll(() => serversIn(sandbox)).toEqual([]);
    expect(zed.process.exitCode).toBeNull();
    await host.stop();
  });
});
