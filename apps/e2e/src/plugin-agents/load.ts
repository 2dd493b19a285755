// Loads the built plugins into the test's process, as their agents would.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DIST, type RunningHost, type Sandbox } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { onTestFinished, vi } from 'vitest';
import { tapSocket } from '../privacy/marker.ts';
import { Cordis, Listeners, Pi, type Player, openCodePlayer } from '../replay/plugin-players.ts';

/** Their plugin is a package. The others' is one file, which a loader in the agent's folder imports. */
export const PACKAGED = ['opencode', 'pi', 'openclaw', 'dsh'] as const;
export const PLUGIN_AGENTS = [...PACKAGED, 'kilo', 'omp', 'cline'] as const;
export type PluginAgent = (typeof PLUGIN_AGENTS)[number];

export function bundleUrl(agent: PluginAgent): string {
  const isPackaged = PACKAGED.some((each) => each === agent);
  const file = isPackaged ? `${agent}/dist/index.js` : `${agent}-plugin.mjs`;
  return pathToFileURL(join(DIST, 'runtime', file)).href;
}

/** The folder of an agent's recordings. Kilo's events are OpenCode's. */
export const recordingsOf = (agent: PluginAgent): string => (agent === 'kilo' ? 'opencode' : agent);

async function loadOmp(): Promise<Player> {
  const omp = Object.assign(new Pi(), { logger: {} });
  (await import(bundleUrl('omp'))).create({})(omp);
  onTestFinished(async () => void (await Promise.all(omp.play({ hook: 'session_shutdown' }))));
  return omp.play;
}

async function loadCline(): Promise<Player> {
  const { setup, hooks } = (await import(bundleUrl('cline'))).create({});
  setup(
    {},
    { session: { sessionId: 'recorded' }, cwd: '/home/dev/project', onDispose: onTestFinished },
  );
  return ({ hook, payload }) => [hooks[String(hook)]?.(payload)];
}

export async function loadPi(): Promise<Pi> {
  const pi = new Pi();
  (await import(bundleUrl('pi'))).default(pi);
  onTestFinished(async () => void (await Promise.all(pi.play({ hook: 'session_shutdown' }))));
  return pi;
}

export async function loadOpenClaw(): Promise<Listeners> {
  const api = new Listeners();
  (await import(bundleUrl('openclaw'))).default.register(api);
  return api;
}

export async function loadPlugin(agent: PluginAgent, options?: unknown): Promise<Player> {
  if (agent === 'pi') return (await loadPi()).play;
  if (agent === 'omp') return loadOmp();
  if (agent === 'cline') return loadCline();
  if (agent === 'openclaw') {
    const api = await loadOpenClaw();
    return ({ hook, ...event }) => api.emit(hook, event);
  }
  const plugin = await import(bundleUrl(agent));
  if (agent === 'dsh') {
    const context = new Cordis();
    plugin.apply(context, options);
    onTestFinished(async () => void (await Promise.all(context.play({ hook: '(dispose)' }))));
    return context.play;
  }
  const hooks = await (plugin.default ?? plugin.create({})).server(
    { directory: '/home/dev/project' },
    options,
  );
  onTestFinished(() => hooks.dispose());
  return openCodePlayer(hooks);
}

export function setEnv(env: Record<string, string>): void {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

interface Request {
  method: string;
  params: Record<string, unknown>;
}

/**
 * A host that plugins in this process reach through a tap. `sent` leaves out other agents' events,
 * which the plugins of earlier tests may still be trying to deliver.
 */
export async function tappedHost(agent: PluginAgent): Promise<{
  sandbox: Sandbox;
  host: RunningHost;
  sent(method?: string): Request['params'][];
}> {
  const sandbox = useSandbox();
  const host = await sandbox.startHost();
  const { env, requests } = await tapSocket(sandbox, host);
  setEnv(env);
  const sent = (method?: string): Request['params'][] =>
    requests
      .map((line) => JSON.parse(line) as Request)
      .filter((request) => !method || request.method === method)
      .map(({ params }) => params)
      .filter((params) => typeof params.agent !== 'string' || params.agent === agent);
  return { sandbox, host, sent };
}
