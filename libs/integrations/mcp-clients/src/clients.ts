import { type JsonFile, type Machine, appConfigFolder, joinOn } from '@open-pets/integration-sdk';

/** A program that runs MCP servers named in one JSON file, and has no hooks. */
export interface Client extends Pick<JsonFile, 'syntax'> {
  id: string;
  name: string;
  mcpClient: RegExp;
  /** Where its releases keep the file. The first is for a client that is not installed yet. */
  folders(machine: Machine): [string, ...string[]];
  file: string;
  /** The key that holds the servers. */
  servers: string;
  /** What an entry needs besides `command` and `args`. */
  fields?: Record<string, string>;
  afterConnecting: string;
}

function devinFolder(machine: Machine): string {
  const base =
    machine.platform === 'darwin'
      ? joinOn(machine, machine.home, '.config')
      : appConfigFolder(machine);
  return joinOn(machine, base, 'devin');
}

/** An app from the Microsoft Store has a private copy of `%APPDATA%`. */
function claudeStoreFolders(machine: Machine): string[] {
  const local = machine.env.LOCALAPPDATA;
  if (machine.platform !== 'win32' || !local) return [];
  return [joinOn(machine, local, 'Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude')];
}

export const CLIENTS: readonly Client[] = [
  {
    id: 'vscode',
    name: 'VS Code',
    mcpClient: /^visual studio code/i,
    folders: (machine) => [joinOn(machine, appConfigFolder(machine), 'Code', 'User')],
    file: 'mcp.json',
    syntax: 'jsonc',
    servers: 'servers',
    fields: { type: 'stdio' },
    afterConnecting: 'If the tools do not appear, start openpets from "MCP: List Servers".',
  },
  {
    id: 'windsurf',
    name: 'Windsurf',
    mcpClient: /^windsurf\b/i,
    folders: (machine) => [
      devinFolder(machine),
      joinOn(machine, machine.home, '.codeium', 'windsurf'),
    ],
    file: 'mcp_config.json',
    syntax: 'json',
    servers: 'mcpServers',
    afterConnecting: 'Restart Windsurf to load the server.',
  },
  {
    id: 'claude-desktop',
    name: 'Claude Desktop',
    mcpClient: /^claude[- ](ai|desktop)/i,
    folders: (machine) => [
      joinOn(machine, appConfigFolder(machine), 'Claude'),
      ...claudeStoreFolders(machine),
    ],
    file: 'claude_desktop_config.json',
    syntax: 'json',
    servers: 'mcpServers',
    afterConnecting: 'Quit Claude Desktop and start it again to load the server.',
  },
];
