import { claude } from '@open-pets/claude';
import { cline } from '@open-pets/cline';
import { codebuddy } from '@open-pets/codebuddy';
import { codex } from '@open-pets/codex';
import { copilot } from '@open-pets/copilot';
import { cursor } from '@open-pets/cursor';
import { droid } from '@open-pets/droid';
import { dsh } from '@open-pets/dsh';
import { gemini } from '@open-pets/gemini';
import { grok } from '@open-pets/grok';
import type { Integration } from '@open-pets/integration-sdk';
import { kilo } from '@open-pets/kilo';
import { kimi } from '@open-pets/kimi';
import { mcpClients } from '@open-pets/mcp-clients';
import { omp } from '@open-pets/omp';
import { openclaw } from '@open-pets/openclaw';
import { opencode } from '@open-pets/opencode';
import { pi } from '@open-pets/pi';
import { qwen } from '@open-pets/qwen';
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
  qwen,
  kimi,
  grok,
  cline,
  kilo,
  omp,
  droid,
  codebuddy,
  cursor,
  zed,
  ...mcpClients,
];
