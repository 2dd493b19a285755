import { setTimeout as sleep } from 'node:timers/promises';
import { DEMO_SESSION_PREFIX } from '@open-pets/agent-events/sessions';
import { createClient, createReporter } from '@open-pets/client';
import type { SessionChange } from '@open-pets/protocol';

const SESSIONS = {
  shop: { agent: 'claude', folder: 'demo-shop' },
  api: { agent: 'codex', folder: 'demo-api' },
  docs: { agent: 'opencode', folder: 'demo-docs' },
} as const;

type Name = keyof typeof SESSIONS;

/** Each step is a pause in seconds, a session, and what happens in it. */
const SCRIPT: readonly (readonly [number, Name, SessionChange])[] = [
  [0, 'shop', { kind: 'prompt' }],
  [0.2, 'api', { kind: 'prompt' }],
  [0.2, 'docs', { kind: 'prompt' }],
  [0.4, 'shop', { kind: 'tool-start', activity: 'editing' }],
  [0.7, 'docs', { kind: 'wait', need: 'approval' }],
  [1, 'api', { kind: 'tool-start', activity: 'testing' }],
  [2, 'shop', { kind: 'tool-start', activity: 'testing' }],
  [4, 'docs', { kind: 'resume' }],
  [0, 'docs', { kind: 'tool-start', activity: 'editing' }],
  [1, 'shop', { kind: 'done' }],
  [3, 'api', { kind: 'wait', need: 'question' }],
  [4, 'api', { kind: 'resume' }],
  [1, 'docs', { kind: 'done' }],
  [3, 'api', { kind: 'failed' }],
];

const PAUSE_BETWEEN_ROUNDS_S = 6;

/** Plays scripted sessions through the real client, over and over, until `signal` aborts or the host goes. */
export async function playDemo(signal: AbortSignal, discoveryPath?: string): Promise<void> {
  const reporter = createReporter({ agent: 'demo', localOnly: true, discoveryPath });
  const pause = (seconds: number): Promise<unknown> =>
    sleep(seconds * 1000, undefined, { signal }).catch(() => undefined);
  const report = (name: Name, change: SessionChange): void => {
    const origin = { ...SESSIONS[name], session: DEMO_SESSION_PREFIX + name, pid: process.pid };
    reporter.report({ ...change, ...origin });
  };

  const client = createClient({ localOnly: true, discoveryPath });
  while (!signal.aborted && (await client.status()).appRunning) {
    for (const [seconds, name, change] of SCRIPT) {
      await pause(seconds);
      if (!signal.aborted) report(name, change);
    }
    await pause(PAUSE_BETWEEN_ROUNDS_S);
  }
}
