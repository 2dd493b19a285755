import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { VERSION } from '@open-pets/protocol';
import { useSandbox } from '@open-pets/testing/vitest';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Line } from '../replay/plugin-players.ts';
import { recording } from '../replay/replay.ts';
import { PACKAGED, PLUGIN_AGENTS, bundleUrl, loadPlugin, recordingsOf, setEnv } from './load.ts';

const RECORDING = {
  opencode: 'question',
  pi: 'confirm-dialog',
  openclaw: 'local',
  dsh: 'approval',
  kilo: 'question',
  omp: 'every-ending',
  cline: 'question-and-subagent',
};

/** Starts some work and then has nothing left to do, with no shutdown event. */
const SCRIPTS = {
  opencode: `const hooks = await plugin.default.server({}, { pet: 'pip' });
    await hooks['chat.message']({ sessionID: 'a' });`,
  pi: `plugin.default({ on, registerCommand() {} });
    emit('agent_start');
    emit('agent_end', { messages: [{ role: 'assistant', stopReason: 'error' }] });`,
  openclaw: `plugin.default.register({ on });
    emit('model_call_started');`,
  dsh: `plugin.apply({ on, effect() {} });
    emit('agent/status', { agent: { id: 'a' }, status: 'running' });`,
  kilo: `const hooks = await plugin.create({ pet: 'pip' }).server({});
    await hooks['chat.message']({ sessionID: 'a' });`,
  omp: `plugin.create({})({ on, logger: {}, registerCommand() {} });
    emit('agent_start');`,
  cline: `process.env.CLINE_NO_INTERACTIVE = '1';
    (await import('node:fs')).mkdirSync(process.env.HOME + '/.cline/data/sessions/a', { recursive: true });
    const { setup, hooks } = plugin.create({});
    setup({}, { session: { sessionId: 'a' } });
    hooks.onEvent({ type: 'run-started' });`,
};

/** The value with one field, at any depth, swapped for `junk`. */
function spoil(value, path: number[], junk: unknown) {
  const [pick, ...rest] = path;
  const keys =
    typeof value === 'object' && value ? Object.keys(value).filter((key) => key !== 'hook') : [];
  if (pick === undefined || keys.length === 0) return junk;
  const key = keys[pick % keys.length];
  return Object.assign(structuredClone(value), { [key]: spoil(value[key], rest, junk) });
}

describe.each(PLUGIN_AGENTS)('%s', (agent) => {
  it('takes wrong options, half-set remote variables and spoilt events, and answers nothing', async () => {
    const sandbox = useSandbox();
    setEnv({ OPENPETS_DISCOVERY_FILE: sandbox.path('none'), OPENPETS_REMOTE_TOKEN: 'half' });
    const options = {
      pet: 7,
      excludeReactions: 'success',
      enabled: 'yes',
      minSpeechIntervalMs: null,
    };
    const play = await loadPlugin(agent, options);
    const lines = recording<Line>(`${recordingsOf(agent)}/${RECORDING[agent]}`);
    const path = fc.array(fc.nat(), { minLength: 1, maxLength: 4 });

    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...lines), path, fc.jsonValue(), async (line, at, junk) => {
        const event = { ...Object(spoil(line, at, junk)), hook: line.hook };
        const untouched = structuredClone(event);
        const results = await Promise.all(play(event));
        expect(results.filter((result) => result !== undefined)).toEqual([]);
        await sleep(0);
        expect(event).toEqual(untouched);
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  it('lets its process exit while the host is frozen, and prints nothing', async () => {
    const sandbox = useSandbox();
    (await sandbox.startHost()).child.process.kill('SIGSTOP');
    const script = `const plugin = await import(${JSON.stringify(bundleUrl(agent))});
      const handlers = {};
      const on = (name, handler) => (handlers[name] = handler);
      const emit = (name, event) => handlers[name](event);
      ${SCRIPTS[agent]}
      await new Promise((resolve) => setTimeout(resolve, 50));
      await new Promise(setImmediate);
      console.log(process.getActiveResourcesInfo().filter((kind) => kind !== 'Immediate').join());`;
    const result = await sandbox.run(process.execPath, ['--input-type=module', '-e', script]);
    expect(result).toMatchObject({ code: 0, stdout: '\n', stderr: '' });
  });
});

describe.each(PACKAGED)('%s', (agent) => {
  it("is built as a package of the product's version that depends on nothing", () => {
    const manifest = JSON.parse(readFileSync(new URL('../package.json', bundleUrl(agent)), 'utf8'));
    expect(manifest).toMatchObject({ name: `@open-pets/${agent}`, version: VERSION });
    expect(Object.keys(manifest).join()).not.toMatch(/dependencies|scripts|engines/i);
  });
});
