import { claude } from '@open-pets/claude';
import { codex } from '@open-pets/codex';
import { copilot } from '@open-pets/copilot';
import { cursor } from '@open-pets/cursor';
import { dsh } from '@open-pets/dsh';
import { gemini } from '@open-pets/gemini';
import type { Integration } from '@open-pets/integration-sdk';
import { mcpClients } from '@open-pets/mcp-clients';
import { openclaw } from '@open-pets/openclaw';
import { opencode } from '@open-pets/opencode';
import { pi } from '@open-pets/pi';
import { zed } from '@open-pets/zed';

/** The built-in integrations, in the order that lists show them. */
export const builtInIntegrations: readonly Integration[] = [
  claude,
  codex,
  gemini,
  copilot,
  opencode,
  pi,
  openclaw,
  dsh,
  cursor,
  zed,
  ...mcpClients,
];
