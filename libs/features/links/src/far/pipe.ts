// Joins the relay's standard streams to whatever holds this user's socket.
import { once } from 'node:events';
import { type Socket, connect } from 'node:net';
import { readDiscovery } from '@open-pets/client';
import { PROTOCOL_VERSION } from '@open-pets/protocol';
import { type Machine, discoveryPaths } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import { readLines } from '../stream/lines.ts';
import { PING_EVERY_MS, readFromFar } from '../stream/messages.ts';

/** After a cut that no program notices, only this silence tells that the link is gone. */
const SILENCE_MS = 4.5 * PING_EVERY_MS;

/** How an attachment ended. `refused` is from an OpenPets that knows no links. */
export type Parting = 'nobody' | 'closed' | 'refused';

async function attach(machine: Machine): Promise<Socket | undefined> {
  for (const { endpoint, token } of discoveryPaths(machine).flatMap(
    (path) => readDiscovery(path) ?? [],
  )) {
    const socket = connect(endpoint).on('error', () => undefined);
    if (!(await once(socket, 'connect').catch(() => false))) continue;
    const request = { id: 'relay', version: PROTOCOL_VERSION, token, method: 'links.attach' };
    socket.write(`${JSON.stringify(request)}\n`);
    return socket;
  }
  return undefined;
}

export interface Pipe {
  /** Carries whole lines both ways, until the socket closes. */
  carry: Effect.Effect<Parting>;
  /** Waits until the link has gone. */
  linkEnds: Effect.Effect<void>;
}

export function openPipe(machine: Machine): Pipe {
  const { stdin, stdout } = process;
  let attached: Socket | undefined;

  const ended = new Promise<void>((end) => {
    const silence = setTimeout(end, SILENCE_MS).unref();
    const line = (text: string): void => {
      silence.refresh();
      attached?.write(`${text}\n`);
    };
    readLines(stdin.on('end', end).on('error', end), line, end);
    stdout.on('error', end);
    for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) process.on(signal, end);
  });
  // A login script's last line may have no newline.
  stdout.write('\n');

  const carryOn = (socket: Socket): Effect.Effect<Parting> =>
    Effect.callback((resume) => {
      const line = (text: string): void => {
        if (!attached && readFromFar(text) === 'invalid') return resume(Effect.succeed('refused'));
        attached = socket;
        stdout.write(`${text}\n`);
      };
      readLines(socket, line);
      socket.on('close', () => {
        attached = undefined;
        resume(Effect.succeed('closed'));
      });
    });

  return {
    carry: Effect.flatMap(
      Effect.promise(() => attach(machine)),
      (socket) => (socket ? carryOn(socket) : Effect.succeed<Parting>('nobody')),
    ),
    linkEnds: Effect.promise(() => ended),
  };
}
