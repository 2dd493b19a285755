import { cpSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { offline } from '../offline.ts';
import { AGENT_PROGRAMS } from '../profiles.ts';
import { type Installed, type Inventory, type ProgramId, programOf } from '../programs.ts';
import { cached } from './cache.ts';
import { registrySettings, runApart } from './run.ts';

const PINNED = fileURLToPath(new URL('../../pinned', import.meta.url));
const VERSION = /\d+\.\d+\.\d+(-[\w.]+)?/;

interface Recipe {
  /** Everything that decides what gets installed. */
  key: string;
  /** The command, from the install folder. */
  path: string;
  /** A folder whose files are copied in first. */
  files?: string;
  commands: string[][];
}

function recipeOf(id: ProgramId): Recipe {
  const { command, source } = programOf(id);
  if (source.kind === 'conda') {
    const given = process.env[source.given];
    if (given) return { key: given, path: resolve(given), commands: [] };
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    return {
      key: source.spec,
      path: join('prefix', 'bin', command),
      commands: [
        ['micromamba', 'create', '--yes', '--prefix', './prefix', ...channel, source.spec],
      ],
    };
  }

  const files = join(PINNED, id);
  const key = readdirSync(files)
    .map((name) => readFileSync(join(files, name), 'utf8'))
    .join();
  const commands =
    source.kind === 'pnpm'
      ? [['pnpm', 'install', '--frozen-lockfile', '--config.node-linker=hoisted']]
      : [
          ['npm', 'ci', '--ignore-scripts', '--no-audit'],
          ...(source.rebuild ? [['npm', 'rebuild', source.rebuild]] : []),
        ];
  const path = (source.kind === 'npm' && source.path) || join('.bin', command);
  return { key, path: join('node_modules', path), files, commands };
}

async function install(id: ProgramId, folders: string[]): Promise<Installed> {
  const recipe = recipeOf(id);
  const home = await cached(id, recipe.key, async (cwd) => {
    console.log(`Installing ${programOf(id).title}...`);
    if (recipe.files) cpSync(recipe.files, cwd, { recursive: true });
    const env = registrySettings();
    for (const [command = '', ...args] of recipe.commands) {
      await runApart(command, args, { cwd, folders, env });
    }
    const printed = await runApart(...offline(resolve(cwd, recipe.path), ['--version']), {
      cwd,
      folders,
      env: { XDG_CACHE_HOME: join(cwd, 'cache'), ZED_ALLOW_ROOT: 'true' },
    });
    // Zed prints only a commit, so its version is that of its package.
    const version = VERSION.exec(printed) ?? VERSION.exec(recipe.key);
    writeFileSync(join(cwd, 'version'), version?.[0] ?? 'unknown');
  });

  const path = resolve(home, recipe.path);
  return {
    path,
    folders: [dirname(path), ...folders],
    version: readFileSync(join(home, 'version'), 'utf8'),
    cache: join(home, 'cache'),
  };
}

/**
 * Installs these programs and what they need, unless the cache has them. A program that fails is
 * listed with the reason.
 */
export async function installAll(ids = Object.keys(AGENT_PROGRAMS)): Promise<Inventory> {
  const installs = new Map<ProgramId, Promise<Installed>>();
  function installOnce(id: ProgramId): Promise<Installed> {
    const pending =
      installs.get(id) ??
      Promise.all((programOf(id).needs ?? []).map(installOnce)).then((needs) =>
        install(
          id,
          needs.flatMap(({ folders }) => folders),
        ),
      );
    installs.set(id, pending);
    return pending;
  }
  ids.forEach(installOnce);
  const entries = [...installs].map(async ([id, pending]) => [
    id,
    await pending.catch((error: Error) => ({ unavailable: error.message.trim() })),
  ]);
  return Object.fromEntries(await Promise.all(entries)) as Inventory;
}
