import { type ListenOptions, type Server, type Socket, createServer } from 'node:net';
import * as Effect from 'effect/Effect';
import type * as Scope from 'effect/Scope';

const NEWLINE = 0x0a;

/** How long a peer that has its answer may take to hang up. */
const HANG_UP_MS = 1_000;

export type Received = { line: string } | { fault: 'oversized' | 'incomplete' };

export interface LineLimits {
  maxBytes: number;
  /** The longest pause within a line, and the longest time for all of it. */
  idleMs: number;
  totalMs: number;
}

/** Reads one line. Whatever the peer does, `done` is called at most once and memory stays bounded. */
export function readLine(
  socket: Socket,
  limits: LineLimits,
  done: (received: Received) => void,
): void {
  const chunks: Buffer[] = [];
  let size = 0;
  const giveUp = (): void => finish({ fault: 'incomplete' });
  const total = setTimeout(giveUp, limits.totalMs);
  const idle = setTimeout(giveUp, limits.idleMs);

  function stop(): void {
    clearTimeout(total);
    clearTimeout(idle);
    socket.off('data', onData).off('end', giveUp);
  }

  function finish(received: Received): void {
    stop();
    done(received);
  }

  function onData(chunk: Buffer): void {
    const end = chunk.indexOf(NEWLINE);
    const part = end < 0 ? chunk : chunk.subarray(0, end);
    chunks.push(part);
    size += part.length;
    if (size > limits.maxBytes) finish({ fault: 'oversized' });
    else if (end >= 0) finish({ line: Buffer.concat(chunks).toString() });
    else idle.refresh();
  }

  socket.on('data', onData).on('end', giveUp).on('close', stop);
}

/** Answers and hangs up. Input is still drained meanwhile, or the peer could lose the answer. */
export function answer(socket: Socket, reply: unknown): void {
  if (socket.destroyed) return;
  socket.end(`${JSON.stringify(reply)}\n`);
  const timer = setTimeout(() => socket.destroy(), HANG_UP_MS);
  socket.on('close', () => clearTimeout(timer));
}

/** Listens until the scope closes, which also drops every open connection. */
export function listen<Listener extends Server>(
  server: Listener,
  options: ListenOptions,
): Effect.Effect<Listener, NodeJS.ErrnoException, Scope.Scope> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
    // Peers often hang up early, which is no error of ours.
    socket.on('error', () => undefined);
  });

  const start = Effect.callback<Listener, NodeJS.ErrnoException>((resume) => {
    server.on('error', (error) => resume(Effect.fail(error)));
    server.listen(options, () => resume(Effect.succeed(server)));
  });
  const stop = Effect.sync(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return Effect.acquireRelease(start, () => stop);
}

/** A server for one line each way. A peer may close its sending side and still get its answer. */
export function lineServer(onConnection: (socket: Socket) => void): Server {
  return createServer({ allowHalfOpen: true }, onConnection);
}
