import { type Bridge, type Reply, toThrown } from '../bridge.ts';
import { parseTranslated } from '../text.ts';
import { QuotaError } from './errors.ts';
import type { Calls, Scope } from './scope.ts';
import { MAX_STORAGE_BYTES } from './storage.ts';

const MAX_PARAMS_LENGTH = 256 * 1024;

/** What a plugin stores or sends is data: it may be larger, and `$t:` means nothing in it. */
const CARRY_DATA = ['storage.set', 'net.fetch', 'net.stream', 'http.fetch'];

/** The runtime's end of the bridge: hands each of a guest's calls to its handler, and replies. */
export function dispatcher(scope: Scope, calls: Calls): Bridge {
  const handlers = new Map(Object.entries(calls));
  let lastReply = 0;

  function parse(method: string, json: string): unknown {
    const isData = CARRY_DATA.includes(method);
    const limit = isData ? MAX_STORAGE_BYTES : MAX_PARAMS_LENGTH;
    if (json.length > limit)
      throw new QuotaError(`It passed more than ${limit / 1024} KiB to ${method}.`);
    return isData ? JSON.parse(json) : parseTranslated(json, scope.setup.messages);
  }

  function refuse(method: string, error: unknown): Reply {
    const { name, message } = toThrown(error);
    if (error instanceof QuotaError) scope.fail(message);
    scope.warn(`${method} was refused: ${message}`);
    return { error: { name, message } };
  }

  function replyLater(method: string, result: Promise<unknown>): Reply {
    const channel = `reply:${++lastReply}`;
    const send = (reply: Reply): void => scope.post({ channel, value: reply, last: true });
    result.then(
      (value) => send({ value }),
      (error: unknown) => send(refuse(method, error)),
    );
    return { later: channel };
  }

  function reply(method: string, json: string): Reply {
    try {
      if (scope.ended) throw new Error(scope.ended);
      scope.spend('calls');
      const handler = handlers.get(method);
      if (!handler) throw new TypeError('There is no such method.');
      const value = handler(parse(method, json));
      return value instanceof Promise ? replyLater(method, value) : { value };
    } catch (error) {
      return refuse(method, error);
    }
  }

  return (method, json) => JSON.stringify(reply(method, json));
}
