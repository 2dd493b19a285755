import { HostConfig, type HostError, View, whenDue } from '@open-pets/host';
import { type RemoteView, addressKind } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import * as Semaphore from 'effect/Semaphore';
import { RemoteControl } from './handlers.ts';
import { makePort } from './port.ts';
import { makeRemoteRouter } from './router.ts';
import { makeRemoteRows } from './rows.ts';
import { REMOTE_OFF, type StoredClient, remoteStore, viewOf } from './store.ts';

export { remoteHandlers } from './handlers.ts';

/**
 * How often to check the address when listening has failed, or when it is a network address, which
 * can go away.
 */
const RECHECK_MS = 15_000;
/** "Last seen" is no finer than this, so that a busy client does not keep the disk busy. */
const SEEN_STEP_MS = 60_000;

const makeLiveControl = Effect.gen(function* () {
  const view = yield* View;
  const store = remoteStore((yield* HostConfig).machine);
  const rows = yield* makeRemoteRows;
  const oneAtATime = (yield* Semaphore.make(1)).withPermits(1);
  let settings = REMOTE_OFF;

  function show(problem: string | undefined): void {
    view.publish({ remote: { ...viewOf(settings), problem } });
    view.setProblem('remote', problem);
  }

  function onSeen({ clientId, lastSeenAt }: StoredClient, now: number): Effect.Effect<void> {
    if (lastSeenAt !== undefined && Math.abs(now - lastSeenAt) < SEEN_STEP_MS) return Effect.void;
    return store.noteSeen(clientId, now).pipe(
      Effect.andThen(store.read),
      Effect.map(({ clients }) => {
        settings = { ...settings, clients };
        show(view.current().remote.problem);
      }),
      Effect.ignore,
    );
  }

  const movePort = yield* makePort(
    yield* makeRemoteRouter({ clients: () => settings.clients, onSeen }, rows),
  );

  /**
   * Makes the listener, the rows and the pages agree with the file. A damaged file turns remote
   * control off.
   */
  const applyFile: Effect.Effect<RemoteView> = Effect.gen(function* () {
    let problem: string | undefined;
    const noteProblem = ({ message }: HostError) => Effect.sync(() => void (problem = message));
    settings = (yield* Effect.catch(store.read, noteProblem)) ?? REMOTE_OFF;
    yield* rows.keepOnly(settings.enabled ? settings.clients : []);
    yield* Effect.catch(movePort(settings.enabled ? settings.address : undefined), noteProblem);
    show(problem);
    return view.current().remote;
  });

  const { problem } = yield* applyFile;
  if (problem) yield* Effect.logWarning(problem);

  const needsWatching = (): boolean =>
    view.current().remote.problem !== undefined ||
    (settings.enabled && addressKind(settings.address?.bind ?? '') === 'network');
  const watch = yield* whenDue(
    () =>
      needsWatching() ? Effect.as(oneAtATime(applyFile), RECHECK_MS) : Effect.succeed(undefined),
    RECHECK_MS,
  );

  /** Whether it works or not, a change ends with the host agreeing with the file. */
  const change: RemoteControl['Service']['change'] = (work) =>
    oneAtATime(Effect.ensuring(work, Effect.map(applyFile, watch)));

  return RemoteControl.of({
    listenOn: movePort,
    change,
    refresh: Effect.asVoid(change(store.read)),
    describe: Effect.sync(() => view.current().remote),
  });
});

export const remoteLayer = Layer.effect(RemoteControl, makeLiveControl);
