import { setTimeout as sleep } from 'node:timers/promises';
import { type RunningHost, type Sandbox, waitFor } from '@open-pets/testing';
import { type Suite, median, percentile, timed } from '../harness.ts';

const ID = 'local.unruly';
const SLOWEST_REPLY_MS = 250;

/** It has a process of its own, so that its work is not in the figures. It prints its port. */
const SERVER = `
  const server = require('node:http').createServer((request, response) => {
    const piece = Buffer.alloc(Number(request.url.slice(1)), 'a');
    const pour = () => response.write(piece, (error) => error || setImmediate(pour));
    if (piece.length > 0) pour();
  });
  server.listen(0, '127.0.0.1', () => console.log(server.address().port));`;

/** As many requests as may be open at once. The first failure is thrown once all have ended. */
const atOnce = (request: string): string => `
  const all = await Promise.allSettled(Array.from({ length: 16 }, () => ${request}));
  throw all[0].reason;`;

/** What the plugin does, and what must have ended it. A path is the size of the server's pieces. */
const MISDEEDS: [name: string, code: string, ending: string][] = [
  ['a looping plugin', 'for (;;);', 'without a pause'],
  ['a flood of refused calls', 'for (;;) ctx.storage.keys();', 'flooded'],
  ['a flood of questions for the shell', 'for (;;) await ctx.pet.getState();', 'flooded'],
  ['a flood of moves', 'for (;;) ctx.pet.wander();', 'flooded'],
  ['a flood of requests', 'for (;;) ctx.net.fetch(`${server}/0`);', 'flooded'],
  ['a server that hangs', atOnce('ctx.net.fetch(`${server}/0`, { timeoutMs: 3000 })'), 'over 3 s'],
  ['a reply that never ends', atOnce('ctx.net.fetch(`${server}/65536`)'), 'over 4 MiB'],
  ['a stream that never ends', atOnce('ctx.net.stream(`${server}/65536`, {}, () => {})'), '10 MiB'],
  [
    'a stream that drips for ever',
    atOnce('ctx.net.stream(`${server}/1`, { timeoutMs: 3000 }, () => {})'),
    'over 3 s',
  ],
];

async function install(sandbox: Sandbox, server: string, code: string): Promise<void> {
  const manifest = {
    manifestVersion: 3,
    runtime: 'javascript',
    sdkVersion: '3.0.0',
    id: ID,
    name: 'Unruly',
    version: '1.0.0',
    entry: 'index.js',
    permissions: ['commands', 'network', 'network:local', 'pet:move', 'pets:read'],
    network: { hosts: [server] },
  };
  sandbox.write('unruly/openpets.plugin.json', JSON.stringify(manifest));
  sandbox.write(
    'unruly/index.js',
    `const server = 'http://${server}';
    export const register = (api) => api.register({
      start: (ctx) => ctx.commands.register({ id: 'go', title: 'Go', timeoutMs: 60000 }, async () => { ${code} }),
    });`,
  );
  const added = await sandbox.openpets(['plugin', 'add', sandbox.path('unruly'), '--yes']);
  if (added.code !== 0) throw new Error(added.stderr);
}

/** Times the host's replies for as long as the plugin's command runs. */
async function repliesBeside(host: RunningHost, ending: string): Promise<number[]> {
  let outcome: string | undefined;
  host.call('plugins.run', { pluginId: ID, commandId: 'go' }).then(
    () => (outcome = 'It finished.'),
    (error: Error) => (outcome = error.message),
  );
  const replyMs: number[] = [];
  while (outcome === undefined) {
    replyMs.push(await timed(() => host.call('status')));
    await sleep(1);
  }
  if (!outcome.includes(ending)) throw new Error(`Expected "${ending}", but got: ${outcome}`);
  return replyMs;
}

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  const host = await sandbox.startHost();
  const { output } = sandbox.spawn(process.execPath, ['-e', SERVER]);
  const port = await waitFor('the server to listen', () => output.stdout.trim());
  for (const [name, code, ending] of MISDEEDS) {
    await install(sandbox, `127.0.0.1:${port}`, code);
    const replyMs = await repliesBeside(host, ending);
    const [usual, p99] = [median(replyMs), percentile(replyMs, 0.99)].map((ms) => ms.toFixed(2));
    bench.report({
      name: `Slowest host reply beside ${name}`,
      value: Math.max(...replyMs),
      unit: 'ms',
      budget: SLOWEST_REPLY_MS,
      note: `median ${usual} ms and p99 ${p99} ms of ${replyMs.length}`,
    });
  }
};

export default suite;
