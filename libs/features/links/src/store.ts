import { type Refusable, invalidParams, storedFile } from '@open-pets/host';
import { LINK_NAME_PATTERN, type LinkView } from '@open-pets/protocol';
import { type Machine, dataPath } from '@open-pets/protocol/paths';
import { LinkCommand, TerminalPlaceSchema, matching } from '@open-pets/protocol/table';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';

const MAX_LINKS = 32;

const StoredLink = Schema.Struct({
  name: matching(LINK_NAME_PATTERN),
  command: LinkCommand,
  /** The terminal that the user has bound. `startedAt` tells its process from a later one. */
  bound: Schema.optional(
    Schema.Struct({ ...TerminalPlaceSchema.fields, startedAt: Schema.optional(Schema.String) }),
  ),
});

const hasUniqueNames = (links: readonly StoredLink[]): boolean =>
  new Set(links.map(({ name }) => name)).size === links.length;

const StoredLinks = Schema.Struct({
  links: Schema.Array(StoredLink).check(
    Schema.isMaxLength(MAX_LINKS),
    Schema.makeFilter((links) => hasUniqueNames(links) || 'two links have the same name'),
  ),
});

export type StoredLink = typeof StoredLink.Type;

export interface LinkStore {
  read: Refusable<readonly StoredLink[]>;
  find(name: string): Refusable<StoredLink>;
  /** Fails for a name that `add` would refuse. */
  checkNew(name: string): Refusable<void>;
  add(link: StoredLink): Refusable<void>;
  remove(name: string): Refusable<void>;
  bind(name: string, bound: StoredLink['bound']): Refusable<void>;
}

export const linksFile = (machine: Machine): string => dataPath(machine, 'links.json');

export type LinkStatus = Pick<LinkView, 'state' | 'problem' | 'version'>;

/** The links on disk. The host and, while it is stopped, the CLI both change them here. */
export function linkStore(machine: Machine): LinkStore {
  const file = storedFile(linksFile(machine), 1, StoredLinks);
  const read = Effect.map(file.read, (stored) => stored?.links ?? []);

  const find: LinkStore['find'] = Effect.fnUntraced(function* (name) {
    const found = (yield* read).find((link) => link.name === name);
    return (
      found ?? (yield* invalidParams('No link has that name. "openpets link list" shows them.'))
    );
  });

  const checkNew: LinkStore['checkNew'] = Effect.fnUntraced(function* (name) {
    const links = yield* read;
    if (!LINK_NAME_PATTERN.test(name)) {
      yield* invalidParams(
        'A name is 1 to 32 letters, digits and "_.@-", starting with a letter or digit.',
      );
    }
    if (links.some((link) => link.name === name)) {
      yield* invalidParams(
        `There is a link named ${name} already. Remove it first, or choose another name.`,
      );
    }
    if (links.length >= MAX_LINKS) yield* invalidParams(`There can be at most ${MAX_LINKS} links.`);
  });

  const replace = Effect.fnUntraced(function* (
    name: string,
    change: (link: StoredLink) => StoredLink[],
  ) {
    yield* find(name);
    const links = (yield* read).flatMap((link) => (link.name === name ? change(link) : [link]));
    yield* file.write({ links });
  });

  return {
    read,
    find,
    checkNew,
    add: Effect.fnUntraced(function* (link) {
      yield* checkNew(link.name);
      yield* file.write({ links: [...(yield* read), link] });
    }),
    remove: (name) => replace(name, () => []),
    bind: (name, bound) => replace(name, (link) => [{ ...link, bound }]),
  };
}
