// Usage: main.ts <agents | agent-faults> [--only=ID,ID] [arguments for Vitest]
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installAll } from './install/install.ts';
import { offline } from './offline.ts';
import { AGENT_PROGRAMS } from './profiles.ts';
import { INVENTORY_VARIABLE, type Inventory } from './programs.ts';
import { summarize } from './summary.ts';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const VITEST = join(ROOT, 'node_modules', 'vitest', 'vitest.mjs');
const ONLY = '--only=';
const [suite = 'agents', ...options] = process.argv.slice(2);
const only = options.find((option) => option.startsWith(ONLY));
const filters = options.filter((option) => option !== only);
/** The programs to install. The tests of any other are left out. */
const ids = only?.slice(ONLY.length).split(',') ?? Object.keys(AGENT_PROGRAMS);
const { PATH, CI, TERM, TMPDIR } = process.env;
const NO_COLOR = process.stdout.isTTY ? process.env.NO_COLOR : '1';

/** Where there is no network namespace, no agent may start. */
async function takeInventory(): Promise<{ inventory: Inventory; isolated: boolean }> {
  if (spawnSync(...offline('true', [])).status === 0) {
    return { inventory: await installAll(ids), isolated: true };
  }
  const unavailable = 'no network namespace. It takes Linux, unshare and ip (iproute2).';
  const inventory = Object.fromEntries(ids.map((id) => [id, { unavailable }]));
  return { inventory, isolated: false };
}

const { inventory, isolated } = await takeInventory();
const home = mkdtempSync(join(tmpdir(), 'openpets-run-'));
const resultsFile = join(home, 'results.json');
const reporters = ['--reporter=verbose', '--reporter=json', `--outputFile.json=${resultsFile}`];
const vitest = [VITEST, 'run', '--project', suite, ...reporters, ...filters];
const [command, args] = isolated ? offline(process.execPath, vitest) : [process.execPath, vitest];

const { status } = spawnSync(command, args, {
  cwd: ROOT,
  stdio: 'inherit',
  env: {
    HOME: home,
    PATH,
    CI,
    TERM,
    TMPDIR,
    NO_COLOR,
    [INVENTORY_VARIABLE]: JSON.stringify(inventory),
  },
});
process.exitCode = status ?? 1;

if (existsSync(resultsFile)) {
  const { lines, skipped } = summarize(inventory, JSON.parse(readFileSync(resultsFile, 'utf8')));
  console.log(['', ...lines].join('\n'));
  if (skipped.length > 0 && CI === 'true') {
    console.error(`CI skips nothing, and these could not run: ${skipped.join(', ')}.`);
    process.exitCode = 1;
  }
}
rmSync(home, { recursive: true, force: true });
