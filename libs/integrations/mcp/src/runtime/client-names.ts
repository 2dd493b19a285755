/** How each agent names itself in `initialize`. The first match counts. */
const AGENTS: readonly [RegExp, string][] = [
  [/^claude[- ]code/i, 'claude'],
  [/^claude[- ](ai|desktop)/i, 'claude-desktop'],
  [/^cursor\b/i, 'cursor'],
  [/^windsurf\b/i, 'windsurf'],
  [/^visual studio code/i, 'vscode'],
  [/^(github-)?copilot\b/i, 'copilot'],
  [/^codex\b/i, 'codex'],
  [/^gemini-cli/i, 'gemini'],
  [/^opencode\b/i, 'opencode'],
  [/^zed\b/i, 'zed'],
];

/** An unknown name is free text, so it is never sent. */
export function agentOfClient(name = ''): string {
  return AGENTS.find(([pattern]) => pattern.test(name))?.[1] ?? 'mcp';
}
