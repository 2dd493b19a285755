import { join } from 'node:path';

const script = (version) => `#!${process.execPath}
const fs = require('node:fs');
const [first, verb, name, json] = process.argv.slice(2);
if (first === '--version') return console.log('${version} (Claude Code)');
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
  trial.write(join(trial.bin, 'claude'), script(version), 0o755);
}
