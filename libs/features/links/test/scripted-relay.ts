import { once } from 'node:events';
import { type Socket, createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import * as host from '@open-pets/host/testing';
import { VERSION } from '@open-pets/protocol';
import { type Sandbox, waitFor } from '@open-pets/testing';
import { onTestFinished } from 'vitest';
import { linksHandlers, linksLayer } from '../src/feature.ts';

export const useCore = (sandbox?) =>
  host.useCore(sandbox, { layer: linksLayer, handlers: linksHandlers });

export const HELLO = { type: 'hello', protocol: 'openpets-link', version: 1, appVersion: VERSION };

export const row = (key: string, status: object, fields = {}) => ({
  type: 'row',
  now: 9e12,
  row: { key, project: 'shop', status, began: 9e12, since: 9e12, ...fields },
});

const JOIN_STREAMS = `
  const socket = require('node:net').connect(process.argv[1]);
  process.stdin.pipe(socket).on('close', () => process.stdout.write('', process.exit)).pipe(process.stdout);`;

/** One run of the command, as the far side sees it. */
class Run {
  readonly heard = [];
  readonly closed: Promise<unknown>;

  constructor(readonly socket: Socket) {
    this.closed = new Promise((done) => socket.on('close', done).on('error', done));
    createInterface(socket)
      .on('error', () => undefined)
      .on('line', (line) => line.startsWith('{') && this.heard.push(JSON.parse(line)));
  }

  send(...messages: object[]) {
    this.socket.write(messages.map((message) => `${JSON.stringify(message)}\n`).join(''));
  }

  #calls = 0;

  /** The reply also shows that the host has taken all that was sent before. */
  call(method: string, params = {}) {
    const id = ++this.#calls;
    this.send({ type: 'call', id, method, params });
    return waitFor('a reply', () =>
      this.heard.find((each) => each.type === 'reply' && each.id === id),
    );
  }
}

/** A real command whose far end the test plays. */
export async function scriptedRelay(sandbox: Sandbox, name: string) {
  const path = join(sandbox.root, `${name}.sock`);
  const runs: Run[] = [];
  const server = createServer((socket) => runs.push(new Run(socket)));
  onTestFinished(() => void server.close());
  await once(server.listen(path), 'listening');
  return {
    command: [process.execPath, '-e', JOIN_STREAMS, path],
    nextRun: () => waitFor('the command', () => runs.shift()),
  };
}

/** Adds a link whose relay lists these rows. */
export async function addLink(core, name: string, ...rows: object[]) {
  const relay = await scriptedRelay(core.sandbox, name);
  const adding = core.call('links.add', { name, command: relay.command });
  const run = await relay.nextRun();
  run.send(HELLO, ...rows, { type: 'listed' });
  await adding;
  return { ...relay, run };
}
