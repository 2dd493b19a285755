import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import {
  type JsonFile,
  MCP_NAME,
  type Part,
  type PartContext,
  jsonItems,
  mcpByCommand,
} from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';

const MAX_STATE_BYTES = 64 * 1024 * 1024;

const TOOLS = ['openpets_status', 'openpets_react', 'openpets_say'];

interface Servers {
  mcpServers?: Record<string, unknown>;
}

/** As much of `.claude.json` as we look at. Any part of it may be absent or something else. */
type State = (Servers & { projects?: Record<string, Servers | null> }) | null;

/** The main work tree of a linked one. Any other checkout, a submodule too, is its own. */
function mainWorkTree(checkout: string): string {
  const dotGit = join(checkout, '.git');
  if (statSync(dotGit).isDirectory()) return checkout;
  const gitFolder = resolve(checkout, readFileSync(dotGit, 'utf8').replace('gitdir:', '').trim());
  const pointer = join(gitFolder, 'commondir');
  if (!existsSync(pointer)) return checkout;
  const common = resolve(gitFolder, readFileSync(pointer, 'utf8').trim());
  return basename(common) === '.git' ? dirname(common) : common;
}

/** Claude Code files a project's servers under its Git repository, when it is in one. */
function repositoryOf(project: string): string {
  let folder = project;
  while (!existsSync(join(folder, '.git'))) {
    if (dirname(folder) === folder) return project;
    folder = dirname(folder);
  }
  return mainWorkTree(folder);
}

/** Claude Code rewrites `.claude.json` all the time, so we only read it and let `claude mcp` write. */
export function mcpServer({ machine, files, folder, scope, project }: PartContext): Part {
  const path = join(machine.env.CLAUDE_CONFIG_DIR ? folder : machine.home, '.claude.json');
  const repository = scope === 'project' ? repositoryOf(project) : undefined;
  const scopeFlag = ['--scope', repository ? 'local' : 'user'];

  return mcpByCommand({
    place: path,
    read: Effect.map(files.readData({ path, maxBytes: MAX_STATE_BYTES }), (data) => {
      const state = data as State;
      const key = repository?.replaceAll('\\', '/');
      return (key ? state?.projects?.[key] : state)?.mcpServers?.[MCP_NAME];
    }),
    entry: (command, args) => ({ type: 'stdio', command, args }),
    program: 'claude',
    add: (server) => ['mcp', 'add-json', MCP_NAME, JSON.stringify(server), ...scopeFlag],
    remove: ['mcp', 'remove', MCP_NAME, ...scopeFlag],
    cwd: repository,
  });
}

/** Without it, Claude Code would ask the user before each call of our tools. */
export function allowRule(file: JsonFile): Part {
  const items = TOOLS.map((tool) => `mcp__${MCP_NAME}__${tool}`);
  return jsonItems({ label: 'Allow rule', file, at: ['permissions', 'allow'], items });
}
