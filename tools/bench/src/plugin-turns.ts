// Usage: plugin-turns.ts <agent>. Plays turns into a built plugin, and prints each handler's times.
import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { DIST } from '@open-pets/testing';

const ROUNDS = 301;
const COMMAND = 'cd packages/app && CI=1 npm run build -- --silent && npm test 2>&1 | tail -n 40';

type Handler = (...args: unknown[]) => unknown;
type Emit = (name: string, ...args: unknown[]) => unknown;

/** The events of one turn, by name. */
type Turn = Record<string, () => unknown>;

export interface HandlerTimes {
  name: string;
  times: number[];
}

interface Plugin {
  default: Handler & {
    server(input: object): Promise<Record<string, Handler>>;
    register: Handler;
    setup: Handler;
    hooks: { onEvent: Handler };
  };
  apply: Handler;
  /** What a loader calls for its default export, in a plugin that is no package. */
  create(options: object): Plugin['default'];
}

function listeners(): { on(name: string, handler: Handler): void; emit: Emit } {
  const handlers: [string, Handler][] = [];
  return {
    on: (name, handler) => void handlers.push([name, handler]),
    emit: (name, ...args) =>
      handlers.forEach(([each, handler]) => each === name && handler(...args)),
  };
}

async function openCode(plugin: Plugin): Promise<Turn> {
  const hooks = await plugin.default.server({ directory: '/work/app' });
  const input = { sessionID: 'bench', tool: 'bash', callID: 'call' };
  const event = (type: string) => () => hooks.event?.({ event: { type, properties: input } });
  return {
    'chat.message': () => hooks['chat.message']?.(input),
    'tool.execute.before': () =>
      hooks['tool.execute.before']?.(input, { args: { command: COMMAND } }),
    'permission.asked': event('permission.asked'),
    'tool.execute.after': () => hooks['tool.execute.after']?.(input),
    'session.idle': event('session.idle'),
  };
}

function pi(plugin: Plugin): Turn {
  const { on, emit } = listeners();
  plugin.default({ on, logger: {}, registerCommand: () => undefined });
  const context = { cwd: '/work/app', sessionManager: { getSessionId: () => 'bench' } };
  const event = { toolName: 'bash', toolCallId: 'call', args: { command: COMMAND } };
  const names = [
    'session_start',
    'agent_start',
    'tool_execution_start',
    'tool_execution_end',
    'agent_end',
  ];
  return Object.fromEntries(names.map((name) => [name, () => emit(name, event, context)]));
}

function openClaw(plugin: Plugin): Turn {
  const { on, emit } = listeners();
  plugin.default.register({ on });
  const names = ['model_call_started', 'before_tool_call'];
  return Object.fromEntries(names.map((name) => [name, () => emit(name)]));
}

function dsh(plugin: Plugin): Turn {
  const { on, emit } = listeners();
  plugin.apply(
    { on, effect: () => undefined },
    { enableStatusLineStream: true, minSpeechIntervalMs: 0 },
  );
  const session = { header: { id: 'bench', cwd: '/work/app' } };
  const data = {
    name: 'bash',
    arguments: JSON.stringify({ command: COMMAND }),
    message: { content: [{ type: 'text', text: '▶ Running the tests' }] },
  };
  const types = ['turn/start', 'assistant/message', 'tool/call', 'tool/result', 'turn/end'];
  return Object.fromEntries(
    types.map((type) => [type, () => emit('session/event', session, { type, data })]),
  );
}

function cline(plugin: Plugin): Turn {
  const folder = join(homedir(), '.cline/data/sessions/bench');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'bench.json'), '{"status":"running"}');

  const { setup, hooks } = plugin.default;
  setup({}, { session: { sessionId: 'bench' }, cwd: '/work/app' });
  const toolCall = { toolName: 'run_commands', toolCallId: 'call', input: { commands: [COMMAND] } };
  const types = ['run-started', 'tool-started', 'tool-finished', 'run-finished'];
  return Object.fromEntries(types.map((type) => [type, () => hooks.onEvent({ type, toolCall })]));
}

const PACKAGED = { opencode: openCode, pi, openclaw: openClaw, dsh };
const AGENTS = { ...PACKAGED, kilo: openCode, omp: pi, cline };

async function load(agent: string): Promise<Plugin> {
  const file = agent in PACKAGED ? `${agent}/dist/index.js` : `${agent}-plugin.mjs`;
  const plugin = (await import(pathToFileURL(join(DIST, 'runtime', file)).href)) as Plugin;
  return agent in PACKAGED ? plugin : { ...plugin, default: plugin.create({}) };
}

/** The pause after each call lets the plugin send, as the gaps between an agent's events do. */
async function timeHandlers(turn: Turn): Promise<HandlerTimes[]> {
  const samples = Object.entries(turn).map(([name, call]) => ({
    name,
    call,
    times: [] as number[],
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { call, times } of samples) {
      const start = performance.now();
      call();
      times.push(performance.now() - start);
      await sleep(2);
    }
  }
  return samples;
}

const agent = process.argv[2] as keyof typeof AGENTS;
const turn = await AGENTS[agent](await load(agent));
console.log(JSON.stringify(await timeHandlers(turn)));
