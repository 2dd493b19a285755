import { claude } from '@open-pets/claude';
import { codex } from '@open-pets/codex';
import { copilot } from '@open-pets/copilot';
import { cursor } from '@open-pets/cursor';
import { gemini } from '@open-pets/gemini';
import type { Integration } from '@open-pets/integration-sdk';
import { mcpClients } from '@open-pets/mcp-clients';
import { zed } from '@open-pets/zed';

/** The built-in integrations, in the order that lists show them. */
export const builtInIntegrations: readonly Integration[] = [
  claude,
  codex,
  gemini,
  copilot,
  cursor,
  zed,
  ...mcpClients,
];
