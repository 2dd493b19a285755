import type { MethodName, ParamsOf } from '@open-pets/protocol';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import { ClientError } from '../errors.ts';
import { opaque } from '../events.ts';
import type { CallOptions, Transport } from '../transport.ts';
import { request } from './request.ts';
import { sessionSender } from './sessions.ts';
import type { RemoteTarget } from './target.ts';

/** No discovery and no leases. */
export function remoteTransport(target: RemoteTarget, machine: Machine): Transport {
  const notesPath = dataPath(machine, `remote-host-${opaque(target.token)}.json`);
  const sendSession = sessionSender(target, notesPath);

  async function send(method: MethodName, params: unknown, options: CallOptions): Promise<unknown> {
    switch (method) {
      case 'hello':
      case 'status':
        return request(target, 'status', {}, options);
      case 'pet.react':
      case 'pet.say': {
        const { message, reaction } = params as ParamsOf<'pet.say'>;
        return request(target, method, { message, reaction }, options);
      }
      case 'session.event':
      case 'session.report':
        await sendSession(params as ParamsOf<'session.event' | 'session.report'>, options);
        return { watchesProcess: false };
      default:
        throw new ClientError(
          'remote_method_not_supported',
          'Remote mode has only status, react and say. Unset the OPENPETS_REMOTE_* variables.',
        );
    }
  }

  return {
    kind: 'remote',
    call: (method, params, options = {}) => send(method, params, options) as Promise<never>,
    // Through a tunnel, a request that is written may still have reached nobody.
    async notify(method, params, options = {}) {
      await send(method, params, options);
    },
  };
}
