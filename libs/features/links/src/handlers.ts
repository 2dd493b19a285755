import { HostConfig, type HostError, type SomeHandlers, requestFailed } from '@open-pets/host';
import type { LinkView } from '@open-pets/protocol';
import { processStat } from '@open-pets/protocol/processes';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import type { LinkDown } from './near/reasons.ts';
import { boundTerminal } from './near/terminal.ts';
import { type LinkStatus, type StoredLink, linkStore } from './store.ts';

/** What goes with a change of the links. It differs between a running host and a stopped one. */
export class LinkControl extends Context.Service<
  LinkControl,
  {
    /** Connects a new link, and runs `save` if that works. */
    tryOut(
      link: StoredLink,
      save: Effect.Effect<void, HostError>,
    ): Effect.Effect<void, LinkDown | HostError>;
    /** Runs work on the file while no other work does. */
    change<Result>(work: Effect.Effect<Result, HostError>): Effect.Effect<Result, HostError>;
    statusOf(name: string): LinkStatus;
    retry(name: string): void;
  }
>()('LinkControl') {}

export function viewOf(link: StoredLink, status: LinkStatus): LinkView {
  const { name, command } = link;
  return { name, command: [...command], ...status, isBound: boundTerminal(link) !== undefined };
}

export const linkHandlers = Effect.gen(function* () {
  const store = linkStore((yield* HostConfig).machine);
  const { tryOut, change, statusOf, retry } = yield* LinkControl;
  const describe = (link: StoredLink): LinkView => viewOf(link, statusOf(link.name));

  return {
    'links.add': Effect.fnUntraced(function* (link) {
      yield* store.checkNew(link.name);
      yield* Effect.catchTag(tryOut(link, change(store.add(link))), 'LinkDown', ({ message }) =>
        Effect.fail(requestFailed(message)),
      );
      return describe(link);
    }),
    'links.list': () => Effect.map(change(store.read), (links) => ({ links: links.map(describe) })),
    'links.remove': ({ name }) => change(store.remove(name)),
    'links.retry': ({ name }) => Effect.map(store.find(name), () => retry(name)),
    'links.bind': ({ name, place }) => {
      const bound = place && { ...place, startedAt: processStat(place.pid)?.startedAt };
      return change(store.bind(name, bound));
    },
  } satisfies SomeHandlers;
});
