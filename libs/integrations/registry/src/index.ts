import type { Integration } from '@open-pets/integration-sdk';

/** The built-in integrations, in the order that lists show them. */
export const builtInIntegrations: readonly Integration[] = [];
