import { join } from 'node:path';

const MCP_COMMAND = `
const fs = require('node:fs');
const [, verb, name, json] = process.argv.slice(2);
const path = (process.env.CLAUDE_CONFIG_DIR || process.env.HOME) + '/.claude.json';
const state = fs.existsSync(path) ? JSON.parse(fs.readFileSync(path, 'utf8')) : {};
const owner = process.argv.includes('local') ? ((state.projects ??= {})[process.cwd()] ??= {}) : state;
const servers = (owner.mcpServers ??= {});
if (name in servers === (verb === 'add-json')) process.exit(1);
servers[name] = verb === 'add-json' ? JSON.parse(json) : undefined;
fs.writeFileSync(path, JSON.stringify(state));
`;

/** Answers `--version`, `mcp add-json` and `mcp remove` as Claude Code does. */
export function installStandIn(trial, version = '2.1.358') {
  const mcpCommand = join(trial.bin, 'claude-mcp.cjs');
  trial.write(mcpCommand, MCP_COMMAND);
  // Every look at the setup asks for the version, which a shell answers without starting Node.
  const script = `#!/bin/sh
[ "$1" = --version ] || exec '${process.execPath}' '${mcpCommand}' "$@"
echo '${version} (Claude Code)'
`;
  trial.write(join(trial.bin, 'claude'), script, 0o755);
}
