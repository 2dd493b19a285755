import { claude, codex, copilot, gemini } from './hook-agents.ts';
import { dsh, openclaw, opencode, pi } from './plugin-agents.ts';

export const PROFILES = {
  claude,
  codex,
  gemini,
  copilot,
  opencode,
  pi,
  'pi-legacy': pi,
  openclaw,
  dsh,
};

/** The programs that can take a turn against the mock model. */
export type AgentId = keyof typeof PROFILES;
