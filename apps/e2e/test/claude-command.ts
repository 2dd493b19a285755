const SCRIPT = `#!${process.execPath}
const fs = require('node:fs');
const [first, verb, name, json] = process.argv.slice(2);
if (first === '--version') return console.log('2.1.358 (Claude Code)');
const path = process.env.HOME + '/.claude.json';
const state = fs.existsSync(path) ? JSON.parse(fs.readFileSync(path, 'utf8')) : {};
(state.mcpServers ??= {})[name] = verb === 'add-json' ? JSON.parse(json) : undefined;
fs.writeFileSync(path, JSON.stringify(state));
`;

/** A stand-in for `claude mcp` at user scope, in a folder where OpenPets looks for programs. */
export function installClaudeCommand(sandbox, script = SCRIPT): string {
  return sandbox.write('.local/bin/claude', script, 0o755);
}
