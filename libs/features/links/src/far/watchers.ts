// The far end of links: the computers that watch this machine's sessions, each through a relay.
import type { Socket } from 'node:net';
import { cleanLabel } from '@open-pets/agent-events';
import {
  CallerSocket,
  HostError,
  Sessions,
  type SomeHandlers,
  Whereabouts,
  hangUpOf,
  statusHandlers,
} from '@open-pets/host';
import { type LinkedComputer, VERSION } from '@open-pets/protocol';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as FiberSet from 'effect/FiberSet';
import * as Layer from 'effect/Layer';
import * as Schema from 'effect/Schema';
import { answerWith, answerer, makeCalls, noAnswer, replyOf } from '../stream/calls.ts';
import { readLines } from '../stream/lines.ts';
import {
  type FromFar,
  type FromNear,
  LINK_PROTOCOL,
  LINK_VERSION,
  RowKey,
  THIS_PROCESS,
  lineOf,
  readFromNear,
} from '../stream/messages.ts';
import { feedRows } from './feed.ts';

/** Less than a client waits, so that it hears why there is no answer. */
const CALL_MS = 1_800;

interface Watcher {
  identity?: LinkedComputer;
  call(method: string, params: object): Effect.Effect<unknown, HostError>;
}

interface WatchersService {
  /** Speaks the link's protocol on the socket, until that closes. */
  serve(socket: Socket): Effect.Effect<void>;
  linkedTo(): LinkedComputer[];
  /** Asks every computer, and gives the first good answer. */
  call<Result>(method: string, params: object): Effect.Effect<Result, HostError>;
}

const makeWatchers = Effect.gen(function* () {
  const sessions = yield* Sessions;
  const whereabouts = yield* Whereabouts;
  const services = yield* Effect.context<Effect.Services<ReturnType<typeof feedRows>>>();
  const watchers = new Set<Watcher>();

  const select = answerer(Schema.Struct({ key: RowKey }), ({ key }) => whereabouts.selectPane(key));
  const methods = new Map([['select', select]]);

  const serve = Effect.fnUntraced(function* (socket: Socket) {
    const run = yield* FiberSet.makeRuntime<never, unknown, never>();
    const send = (message: FromFar): void => void socket.write(lineOf(message));
    const calls = makeCalls(send);
    const versions = { version: LINK_VERSION, appVersion: VERSION };
    send({ type: 'hello', protocol: LINK_PROTOCOL, ...versions, process: THIS_PROCESS });
    const flush = yield* feedRows(send);
    const watcher: Watcher = {
      // A call may be about a row that is new.
      call: (method, params) =>
        Effect.andThen(Effect.sync(flush), calls.make(method, params, CALL_MS)),
    };

    function take(message: FromNear): unknown {
      switch (message.type) {
        case 'welcome': {
          const { computer, name } = message;
          return (watcher.identity = { computer: cleanLabel(computer), name: cleanLabel(name) });
        }
        case 'seen': {
          const isSame = sessions.all.get(message.key)?.status.raisedAt === message.raisedAt;
          return isSame && run(sessions.act(message.key, { type: 'seen' }));
        }
        case 'ping':
          return send({ type: 'pong' });
        case 'call':
          return run(Effect.map(replyOf(message.id, answerWith(methods, message)), send));
        case 'reply':
          return calls.settle(message);
      }
    }

    yield* Effect.acquireRelease(
      Effect.sync(() => watchers.add(watcher)),
      () => Effect.sync(() => watchers.delete(watcher)),
    );
    readLines(socket, (line) => {
      const message = readFromNear(line);
      if (typeof message !== 'string') take(message);
    });
    yield* hangUpOf(socket);
  }, Effect.scoped);

  const service: WatchersService = {
    serve: (socket) => Effect.provideContext(serve(socket), services),
    linkedTo() {
      // After a cut, the old connection of a computer lasts a while beside its new one.
      const known = [...watchers].flatMap(({ identity }) => identity ?? []);
      return [...new Map(known.map((each) => [JSON.stringify(each), each])).values()];
    },
    call<Result>(method: string, params: object) {
      const asked = [...watchers].map((watcher) => watcher.call(method, params));
      const answer = asked.length === 0 ? Effect.fail(noAnswer) : Effect.raceAll(asked);
      return answer as Effect.Effect<Result, HostError>;
    },
  };
  return service;
});

export class Watchers extends Context.Service<Watchers, WatchersService>()('Watchers') {
  static readonly layer = Layer.effect(Watchers, makeWatchers);
}

const notOnTheSocket = new HostError({
  code: 'invalid_request',
  message: 'Only a caller on the socket can attach.',
});

/** Its `status` stands in for the host's own, and adds the computers that are linked. */
export const watcherHandlers = Effect.gen(function* () {
  const watchers = yield* Watchers;
  const { status } = yield* statusHandlers;

  return {
    'links.attach': Effect.fnUntraced(function* () {
      const socket = yield* CallerSocket;
      if (!socket) return yield* notOnTheSocket;
      yield* watchers.serve(socket);
      socket.destroy();
    }),
    status: Effect.fnUntraced(function* (params) {
      const linkedTo = watchers.linkedTo();
      const answer = yield* status(params);
      return 'defaultPet' in answer && linkedTo.length > 0 ? { ...answer, linkedTo } : answer;
    }),
  } satisfies SomeHandlers;
});
