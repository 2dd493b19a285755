import { applyPlan, configFiles, previewPlan } from '@open-pets/config';
import type { Sandbox } from '@open-pets/testing';
import * as Effect from 'effect/Effect';
import {
  type Bench,
  type Suite,
  median,
  nodeStartups,
  openpets,
  timed,
  wallMs,
} from '../harness.ts';

const ROUNDS = 7;
const EVENTS = Array.from({ length: 12 }, (_, index) => `Event${index}`);

/** Settings of nearly this size, with room left for our entries below the limit. */
function settingsOf(kib: number): string {
  const server = (index: number): string =>
    `    // server ${index}\n    "s${index}": { "command": "run", "args": ["a", ${index}], "env": { "A": "b" } },\n`;
  let servers = '';
  for (let index = 0; servers.length < kib * 1020; index++) servers += server(index);
  return `{\n  "servers": {\n${servers}  },\n}\n`;
}

/** Plans, previews and applies an entry in the largest object and a dozen hooks. */
function editMs(sandbox: Sandbox, text: string): Promise<number> {
  const machine = { platform: process.platform, home: sandbox.home, env: sandbox.env };
  const file = { path: sandbox.write('settings.json', text), syntax: 'jsonc' as const };
  const editing = Effect.gen(function* () {
    const steps = yield* configFiles(machine).editJson(file, (json) => {
      json.set(['servers', 'openpets'], { command: 'node', args: [] });
      for (const event of EVENTS) json.setItems(['hooks', event], () => false, ['hook']);
    });
    previewPlan({ steps, notices: [] });
    yield* applyPlan(machine, { steps, notices: [] });
  });
  return timed(() => Effect.runPromise(editing));
}

function projectsOf(kib: number): string {
  let text = '';
  for (let index = 0; text.length < kib * 1020; index++) {
    text += `[projects."/home/zoe/p${index}"]\ntrust_level = "trusted"\n\n`;
  }
  return text;
}

const CONFIGS = {
  config: {
    agent: 'zed',
    flags: [],
    file: '.config/zed/settings.json',
    textOf: (kib: number) => settingsOf(kib).replace('"servers"', '"context_servers"'),
  },
  'TOML config': {
    agent: 'codex',
    flags: ['--with-mcp'],
    file: '.codex/config.toml',
    textOf: projectsOf,
  },
};

/** Connects an agent and disconnects it again, as a user does, in a config of this size. */
async function throughCommands(
  bench: Bench,
  kind: keyof typeof CONFIGS,
  kib: number,
): Promise<void> {
  const sandbox = bench.sandbox();
  const { agent, flags, file, textOf } = CONFIGS[kind];
  const original = textOf(kib);
  sandbox.write(file, original);
  const both = async (): Promise<number> =>
    wallMs(sandbox, openpets('configure', '--agent', agent, '--yes', ...flags)) +
    wallMs(sandbox, openpets('remove', '--agent', agent, '--yes'));
  const figure = await nodeStartups(sandbox, both, ROUNDS);
  if (sandbox.read(file) !== original) throw new Error('The settings did not come back.');
  bench.report({ name: `configure and then remove, with a ${kib} KiB ${kind}`, ...figure });
}

const suite: Suite = async (bench) => {
  const sandbox = bench.sandbox();
  const sizes = [1, 400, 4096].map((kib) => ({ kib, text: settingsOf(kib), ms: [] as number[] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { text, ms } of sizes) ms.push(await editMs(sandbox, text));
  }
  for (const { kib, ms } of sizes) {
    bench.report({
      name: `Plan, preview and write a ${kib} KiB config`,
      value: median(ms),
      unit: 'ms',
    });
  }
  const [, small = NaN, large = NaN] = sizes.map(({ ms }) => median(ms));
  bench.report({
    name: 'A 4 MiB config, as a ratio to a 400 KiB one',
    value: large / small,
    unit: '×',
    budget: 15,
    note: 'linear is 10, quadratic 100',
  });
  for (const kib of [1, 4096]) await throughCommands(bench, 'config', kib);
  for (const kib of [1, 400]) await throughCommands(bench, 'TOML config', kib);
};

export default suite;
