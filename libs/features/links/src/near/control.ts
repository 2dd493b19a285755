// Keeps the running links in agreement with the file that lists them.
import { HostConfig, Sessions, View, invalidParams } from '@open-pets/host';
import * as Effect from 'effect/Effect';
import * as Exit from 'effect/Exit';
import * as Scope from 'effect/Scope';
import * as Semaphore from 'effect/Semaphore';
import { LinkControl, viewOf } from '../handlers.ts';
import { type LinkStatus, type StoredLink, linkStore } from '../store.ts';
import { answerJumps } from './jumps.ts';
import { type Link, startLink } from './link.ts';
import { machineRows } from './rows.ts';

interface Running {
  link: Link;
  command: StoredLink['command'];
  scope: Scope.Closeable;
}

const beingAdded = invalidParams('A link of that name is being added already.');

export const makeLiveControl = Effect.gen(function* () {
  const view = yield* View;
  const sessions = yield* Sessions;
  const hostScope = yield* Effect.scope;
  const services = yield* Effect.context<Effect.Services<ReturnType<typeof startLink>>>();
  const store = linkStore((yield* HostConfig).machine);
  const oneAtATime = (yield* Semaphore.make(1)).withPermits(1);
  const running = new Map<string, Running>();
  /** These run although they are not in the file yet. */
  const onTrial = new Set<string>();
  let stored: readonly StoredLink[] = [];

  const lookForLogins = yield* answerJumps(
    () => stored,
    (name) => running.get(name)?.link,
  );

  const statusOf = (name: string): LinkStatus =>
    running.get(name)?.link.status() ?? { state: 'connecting' };

  function publish(): void {
    lookForLogins();
    view.publish({ links: stored.map((link) => viewOf(link, statusOf(link.name))) });
  }

  const start = Effect.fnUntraced(function* (wanted: StoredLink) {
    const scope = yield* Scope.fork(hostScope);
    const link = yield* Effect.provideContext(
      Scope.provide(startLink(wanted, publish), scope),
      services,
    );
    running.set(wanted.name, { link, command: wanted.command, scope });
    return link;
  });

  /** A damaged file changes nothing: the links that run carry on. */
  const adopt = Effect.gen(function* () {
    stored = yield* store.read.pipe(
      Effect.tap(() => Effect.sync(() => view.setProblem('links'))),
      Effect.catch(({ message }) => Effect.sync(() => (view.setProblem('links', message), stored))),
    );
    for (const [name, { command, scope }] of running) {
      const wanted = stored.find((link) => link.name === name)?.command;
      if (onTrial.has(name) || JSON.stringify(wanted) === JSON.stringify(command)) continue;
      running.delete(name);
      yield* Scope.close(scope, Exit.void);
    }
    for (const name of new Set(
      [...sessions.all.values()].flatMap(({ machine }) => machine ?? []),
    )) {
      if (!running.has(name)) yield* (yield* machineRows(name)).keepOnly(new Set());
    }
    for (const link of stored) if (!running.has(link.name)) yield* start(link);
    publish();
  }).pipe(Effect.provideService(Sessions, sessions));

  yield* adopt;

  return LinkControl.of({
    tryOut: Effect.fnUntraced(function* (wanted, save) {
      if (running.has(wanted.name)) return yield* beingAdded;
      onTrial.add(wanted.name);
      const endTrial = Effect.sync(() => onTrial.delete(wanted.name));
      yield* Effect.flatMap(start(wanted), (link) => link.firstAttempt).pipe(
        Effect.andThen(save),
        Effect.ensuring(Effect.andThen(endTrial, oneAtATime(adopt))),
      );
    }),
    change: (work) => oneAtATime(Effect.ensuring(work, adopt)),
    statusOf,
    retry: (name) => running.get(name)?.link.retry(),
  });
});
