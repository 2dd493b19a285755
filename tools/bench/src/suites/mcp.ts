import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { type Child, DIST, type Sandbox } from '@open-pets/testing';
import { type Suite, bareNodeMb, nodeStartups, residentMb } from '../harness.ts';
import { latency } from '../latency.ts';

const CALLS = {
  openpets_status: {},
  openpets_react: { reaction: 'working' },
  openpets_say: { message: 'The tests pass now', reaction: 'success' },
};

interface Server {
  child: Child;
  ask(method: string, params?: object): Promise<void>;
}

/** Starts the server and takes it as far as its list of tools, as a client does. */
async function start(sandbox: Sandbox): Promise<Server> {
  const child = sandbox.spawn(process.execPath, [join(DIST, 'runtime', 'mcp.cjs')]);
  const replies = createInterface(child.process.stdout);
  const send = (message: object): boolean =>
    child.process.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);

  const ask: Server['ask'] = async (method, params) => {
    send({ id: 1, method, params });
    const [line] = (await once(replies, 'line')) as [string];
    if (/"(error|isError)":|"ok":false/.test(line)) throw new Error(`${method} failed: ${line}`);
  };
  const clientInfo = { name: 'bench', version: '1' };
  await ask('initialize', { protocolVersion: '2025-03-26', capabilities: {}, clientInfo });
  send({ method: 'notifications/initialized' });
  await ask('tools/list');
  return { child, ask };
}

async function stop({ child }: Server): Promise<void> {
  child.process.stdin.end();
  await child.finished;
}

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  await sandbox.startHost();

  const startUp = await nodeStartups(sandbox, async () => {
    const launched = performance.now();
    const server = await start(sandbox);
    const elapsed = performance.now() - launched;
    await stop(server);
    return elapsed;
  });
  bench.report({ name: 'MCP server to its tools/list reply', ...startUp, budget: 3 });

  const server = await start(sandbox);
  const bare = await bareNodeMb(sandbox);
  const mb = residentMb(server.child.process.pid as number);
  const note = `${mb.toFixed(1)} MB against ${bare.toFixed(1)}`;
  bench.report({ name: 'MCP server memory', value: mb / bare, unit: '×', budget: 1.35, note });

  for (const [name, input] of Object.entries(CALLS)) {
    const call = (): Promise<void> => server.ask('tools/call', { name, arguments: input });
    bench.report({ name: `MCP tool ${name}`, ...(await latency(call)) });
  }
  await stop(server);
};

export default suite;
