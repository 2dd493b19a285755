import type { Reply } from '@open-pets/protocol';
import { ClientError, HostRefusal, notRunning } from './errors.ts';
import type { CallOptions } from './transport.ts';

const DEFAULT_TIMEOUT_MS = 3_000;

/** Room for the longest session list. */
const MAX_REPLY_LENGTH = 4 * 1024 * 1024;

export type Address = { path: string } | { host: string; port: number };

export interface ExchangeOptions extends CallOptions {
  /** Resolves with an empty string as soon as the line is written. */
  skipReply?: boolean;
  maxReplyLength?: number;
}

/** One connection, one line each way. */
export function exchange(
  address: Address,
  line: string,
  {
    timeoutMs = DEFAULT_TIMEOUT_MS,
    unref,
    signal,
    skipReply,
    maxReplyLength = MAX_REPLY_LENGTH,
  }: ExchangeOptions,
): Promise<string> {
  return new Promise((resolve, reject) => {
    const socket = process.getBuiltinModule('node:net').connect({ ...address, signal });
    const giveUp = (): void => {
      const code = socket.connecting ? 'connect_timeout' : 'response_timeout';
      finish(
        new ClientError(code, 'OpenPets did not answer in time. Check that it is not suspended.'),
      );
    };
    const timer = timeoutMs === Infinity ? undefined : setTimeout(giveUp, timeoutMs).unref();
    if (unref) socket.unref();

    function finish(outcome: string | ClientError): void {
      clearTimeout(timer);
      if (typeof outcome === 'string') resolve(outcome);
      else reject(outcome);
      socket.destroy();
    }

    const closed = (): ClientError =>
      new ClientError('connection_closed', 'OpenPets closed the connection without an answer.');
    socket.on('error', (error: NodeJS.ErrnoException) => {
      finish(error.syscall === 'connect' ? notRunning() : closed());
    });
    socket.write(`${line}\n`, (error) => {
      if (skipReply && !error) finish('');
    });
    if (skipReply) return;

    let received = '';
    socket.setEncoding('utf8');
    socket.on('end', () => finish(closed()));
    socket.on('data', (chunk: string) => {
      const end = chunk.indexOf('\n');
      received += end < 0 ? chunk : chunk.slice(0, end);
      if (received.length > maxReplyLength) {
        finish(new ClientError('response_too_large', 'The answer from OpenPets is too large.'));
      } else if (end >= 0) finish(received);
    });
  });
}

export function parseReply(line: string): Reply {
  try {
    const reply = JSON.parse(line) as Reply;
    if (reply.ok === true || typeof reply.error.code === 'string') return reply;
  } catch {
    // Reported below, with every other wrong shape.
  }
  throw new ClientError('invalid_response', 'The answer from OpenPets could not be read.');
}

export function resultOf(reply: Reply): unknown {
  if (reply.ok) return reply.result;
  throw new HostRefusal(reply.error.code, reply.error.message);
}
