import { claude } from '@open-pets/claude/profile';
import { codex } from '@open-pets/codex/profile';
import { copilot } from '@open-pets/copilot/profile';
import { gemini } from '@open-pets/gemini/profile';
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
