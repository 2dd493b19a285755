import { type ClientError, createClient } from '@open-pets/client';
import type { MethodName, ParamsOf, ResultOf } from '@open-pets/protocol';
import { thisMachine } from '@open-pets/protocol/paths';

export interface Answer<Result> {
  result: Result;
  /** Otherwise the change was made in the file, for the host's next start. */
  hostRunning: boolean;
}

/** Asks the running host, which applies a change at once, or else works on its file. */
export async function callRemote<Name extends Extract<MethodName, `remote.${string}`>>(
  method: Name,
  params: ParamsOf<Name>,
): Promise<Answer<ResultOf<Name>>> {
  try {
    const result = await createClient({ localOnly: true }).call(method, params);
    return { result, hostRunning: true };
  } catch (error) {
    if ((error as ClientError).code !== 'unavailable') throw error;
    const { callWithoutHost } = await import('@open-pets/remote/offline');
    return { result: await callWithoutHost(thisMachine(), method, params), hostRunning: false };
  }
}
