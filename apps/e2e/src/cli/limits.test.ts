// Each input here is larger than the memory that the program is allowed, so reading it would crash.
import { createReadStream, truncateSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { CLI, pairWith } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, it } from 'vitest';

const CAP_KB = 400_000;
const HUGE_BYTES = 1_500_000_000;

/** Runs `openpets` under a limit on all of its data, buffers included. `before` feeds its input. */
function capped(sandbox, args, before = '') {
  const script = `ulimit -d ${CAP_KB}; ${before} "$@"`;
  return sandbox.run('sh', ['-c', script, 'sh', process.execPath, CLI, ...args]);
}

function hugeFile(sandbox, file) {
  const path = sandbox.write(file, '{');
  truncateSync(path, HUGE_BYTES);
  return path;
}

/** Writes one endless line until the peer hangs up, and returns what the peer said. */
async function flood(address) {
  const socket = connect({ ...address, allowHalfOpen: true });
  let heard = '';
  socket.on('data', (data) => (heard += data));
  await expect(pipeline(createReadStream('/dev/zero'), socket)).rejects.toThrow();
  return heard;
}

const refusal = (limit) => ({ code: 1, output: expect.stringMatching(limit) });
const outcome = ({ code, stdout, stderr }) => ({ code, output: stdout + stderr });

describe.runIf(process.platform === 'linux')('under a memory cap', () => {
  it('the cap is real', async () => {
    const sandbox = useSandbox();
    const read = `require('fs').readFileSync(${JSON.stringify(hugeFile(sandbox, 'huge'))})`;
    const script = `ulimit -d ${CAP_KB}; "$@"`;
    const { stderr } = await sandbox.run('sh', ['-c', script, 'sh', process.execPath, '-e', read]);
    expect(stderr).toMatch(/allocation failed/i);
  });

  it.each([
    ['claude', '.claude/settings.json', /4 MiB/],
    ['claude', '.claude/CLAUDE.md', /4 MiB/],
    ['claude', '.claude.json', /64 MiB/],
    ['cursor', '.cursor/mcp.json', /256 KiB/],
  ])('configure of %s refuses a huge %s', async (agent, file, limit) => {
    const sandbox = useSandbox();
    hugeFile(sandbox, file);
    const args = ['configure', '--agent', agent, '--global', '--yes'];
    expect(outcome(await capped(sandbox, args))).toEqual(refusal(limit));
  });

  it('configure refuses a config that is nested too deeply', async () => {
    const sandbox = useSandbox();
    sandbox.write('.config/zed/settings.json', `{"a":${'['.repeat(2_000_000)}`);
    expect(outcome(await capped(sandbox, ['configure', '--agent', 'zed', '--yes']))).toEqual(
      refusal(/128/),
    );
  });

  it('install refuses a huge zip, manifest or sheet', async () => {
    const sandbox = useSandbox();
    const install = async (path) => outcome(await capped(sandbox, ['install', path]));
    expect(await install(hugeFile(sandbox, 'pet.zip'))).toEqual(refusal(/50 MiB/));
    expect(await install(dirname(hugeFile(sandbox, 'one/pet.json')))).toEqual(refusal(/128 KiB/));
    sandbox.write('two/pet.json', '{"id":"two"}');
    expect(await install(dirname(hugeFile(sandbox, 'two/spritesheet.webp')))).toEqual(
      refusal(/\d+ MiB/),
    );
  });

  it('plugin validate refuses a huge manifest', async () => {
    const sandbox = useSandbox();
    const folder = dirname(hugeFile(sandbox, join('plugin', 'openpets.plugin.json')));
    expect(outcome(await capped(sandbox, ['plugin', 'validate', folder]))).toEqual(
      refusal(/64 KiB/),
    );
  });

  it('the host refuses an endless line on its socket and its remote port, and serves on', async () => {
    const sandbox = useSandbox();
    const host = await sandbox.startHost();
    const { pid, endpoint } = host.discovery;
    const limit = await sandbox.run('prlimit', [`--pid=${pid}`, `--data=${CAP_KB * 1024}`]);
    expect(limit.code).toBe(0);
    const { port } = await pairWith(host);

    const answers = await Promise.all([{ path: endpoint }, { host: '127.0.0.1', port }].map(flood));
    expect(answers.map((line) => JSON.parse(line).error)).toMatchObject([
      { code: 'invalid_request', message: expect.stringContaining('16384') },
      { code: 'invalid_request' },
    ]);
    expect(await host.sessions()).toEqual([]);
  });

  it('the MCP server ends on an endless line', async () => {
    const { code } = await capped(useSandbox(), ['mcp'], 'cat /dev/zero 2>/dev/null |');
    expect(code).toBe(0);
  });

  it('a hook leaves endless input in silence', async () => {
    expect(outcome(await capped(useSandbox(), ['hook'], 'yes 2>/dev/null |'))).toEqual({
      code: 0,
      output: '',
    });
  });
});
