import { MAX_REMOTE_BYTES, REMOTE_PROTOCOL, REMOTE_VERSION } from '@open-pets/protocol';
import { ClientError } from '../errors.ts';
import { exchange, parseReply, resultOf } from '../exchange.ts';
import type { CallOptions } from '../transport.ts';
import type { RemoteTarget } from './target.ts';

const UNREACHABLE =
  'OpenPets cannot be reached. Check the tunnel, and "openpets remote list" on its machine.';

/** The host gives one message for every error, so the words are ours. */
const WORDS = new Map([
  ['unavailable', UNREACHABLE],
  // A tunnel accepts a connection even when nothing listens at its far end.
  ['connection_closed', UNREACHABLE],
  ['unauthorized', 'OpenPets does not know this token. Pair again with "openpets remote pair".'],
  ['forbidden', 'This client may not speak. Pair it with "openpets remote pair NAME --say".'],
  ['rate_limited', 'This client has sent too many requests. Try again in a minute.'],
]);

let requests = 0;

/** One request of remote protocol version 1. */
export async function request(
  { host, port, token, clientId }: RemoteTarget,
  method: 'status' | 'pet.react' | 'pet.say' | 'session.update',
  params: object,
  options: CallOptions,
): Promise<unknown> {
  const id = String(++requests);
  const envelope = { id, protocol: REMOTE_PROTOCOL, version: REMOTE_VERSION, clientId, token };
  const line = JSON.stringify({ ...envelope, method, params });
  if (Buffer.byteLength(line) >= MAX_REMOTE_BYTES) {
    throw new ClientError('request_too_large', `A request is at most ${MAX_REMOTE_BYTES} bytes.`);
  }

  try {
    const limits = { ...options, maxReplyLength: MAX_REMOTE_BYTES };
    const reply = parseReply(await exchange({ host, port }, line, limits));
    // An error may have no id: the host could not read it, or did not look.
    if (reply.id === id || (reply.id === null && !reply.ok)) return resultOf(reply);
    throw new ClientError('invalid_response', 'The answer from OpenPets is for another request.');
  } catch (error) {
    const { code, message } = error as ClientError;
    if (code === 'invalid_response') throw new ClientError('invalid_remote_response', message);
    const words = WORDS.get(code);
    throw words ? new ClientError(code, words) : error;
  }
}
