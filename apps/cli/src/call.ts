import { type ClientError, createClient } from '@open-pets/client';
import type { HandlerRunner, MethodName, ParamsOf, ResultOf } from '@open-pets/protocol';
import { loadBundle } from './dist.ts';

/** Long enough for any download or import. A host that is frozen is found out before this applies. */
const TIMEOUT_MS = 10 * 60_000;

/** No host is running, or it is the existing OpenPets app, which has none of our added methods. */
const NOT_OUR_HOST = ['unavailable', 'unknown_method'];

const PLUGIN_METHOD = /^(plugins|integrations)\./;

export interface Answer<Result> {
  result: Result;
  /** Otherwise only the files were changed, and the host will read them at its next start. */
  hostRunning: boolean;
}

/** Calls a method of the running host, or else runs the same handler in this process. */
export async function call<Name extends MethodName>(
  method: Name,
  params: ParamsOf<Name>,
): Promise<Answer<ResultOf<Name>>> {
  const client = createClient({ localOnly: true });
  try {
    await client.call('hello', {});
    return {
      result: await client.call(method, params, { timeoutMs: TIMEOUT_MS }),
      hostRunning: true,
    };
  } catch (error) {
    if (!NOT_OUR_HOST.includes((error as ClientError).code)) throw error;
  }

  const bundle = PLUGIN_METHOD.test(method) ? 'plugins-without-host.cjs' : 'without-host.cjs';
  const { runHandler } = loadBundle<{ runHandler: HandlerRunner }>(bundle);
  const reply = await runHandler(method, params);
  if (!reply.ok) throw new Error(reply.error.message);
  return { result: reply.result as ResultOf<Name>, hostRunning: false };
}
