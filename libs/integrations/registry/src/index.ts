import { claude } from '@open-pets/claude';
import type { Integration } from '@open-pets/integration-sdk';
import { mcpClients } from '@open-pets/mcp-clients';
import { zed } from '@open-pets/zed';

/** The built-in integrations, in the order that lists show them. */
export const builtInIntegrations: readonly Integration[] = [
  claude,
  zed,
  ...mcpClients,
];
