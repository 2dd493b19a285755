import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

/** Claude Code files a project's servers under the top of its Git repository, when it is in one. */
function projectKey(project: string): string {
  const real = realpathSync(project);
  let folder = real;
  while (!existsSync(join(folder, '.git'))) {
    if (dirname(folder) === folder) return real;
    folder = dirname(folder);
  }
  return folder;
}

/** Claude Code rewrites `.claude.json` all the time, so we only read it and let `claude mcp` write. */
export function mcpServer({ machine, files, folder, scope, project }: PartContext): Part {
  const path = join(machine.env.CLAUDE_CONFIG_DIR ? folder : machine.home, '.claude.json');
  const inProject = scope === 'project';
  const scopeFlag = ['--scope', inProject ? 'local' : 'user'];

  return mcpByCommand({
    place: path,
    read: Effect.map(files.readData({ path, maxBytes: MAX_STATE_BYTES }), (data) => {
      const state = data as State;
      const key = inProject && projectKey(project).replaceAll('\\', '/');
      return (key ? state?.projects?.[key] : state)?.mcpServers?.[MCP_NAME];
    }),
    entry: (command, args) => ({ type: 'stdio', command, args }),
    add: (server) => ['mcp', 'add-json', MCP_NAME, JSON.stringify(server), ...scopeFlag],
    remove: ['mcp', 'remove', MCP_NAME, ...scopeFlag],
    cwd: inProject ? project : undefined,
  });
}

/** Without it, Claude Code would ask the user before each call of our tools. */
export function allowRule(file: JsonFile): Part {
  const items = TOOLS.map((tool) => `mcp__${MCP_NAME}__${tool}`);
  return jsonItems({ label: 'Allow rule', file, at: ['permissions', 'allow'], items });
}
