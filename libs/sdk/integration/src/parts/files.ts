import { isDeepStrictEqual } from 'node:util';
import type { ConfigFile, JsonFile, DataPath, Markers } from '@open-pets/config';
import * as Effect from 'effect/Effect';
import type { Setup, SetupFailure } from '../errors.ts';
import type { Choices } from '../integration.ts';
import type { Change, Part, PartState } from '../part.ts';
import { compared } from './states.ts';

type Labelled = Pick<Part, 'label' | 'bundles'>;

export interface ItemsOptions extends Labelled {
  file: JsonFile;
  /** The list. */
  at: DataPath;
  items: readonly unknown[];
  /** Also true for our older forms, which are then replaced. An exact match unless given. */
  isOurs?(item: unknown): boolean;
  choices?(item: unknown): Choices | undefined;
}

export interface BlockOptions extends Labelled {
  file: ConfigFile;
  body: string;
  markers?: Markers;
}

export interface OwnedFileOptions extends Labelled {
  file: ConfigFile;
  content: string | Setup<string>;
  /** Whether a file that is already there is one of ours. Any other is a conflict. */
  isOurs(text: string): boolean;
  /** It is code, so the preview shows no diff. */
  program?: boolean;
  choices?(text: string): Choices | undefined;
}

const MARKERS: Markers = { start: '<!-- OPENPETS:START -->', end: '<!-- OPENPETS:END -->' };

/** Our items in a JSON list, among the user's own. */
export function jsonItems(options: ItemsOptions): Part {
  const { label, bundles, file, at, items } = options;
  const isWanted = (item: unknown): boolean => items.some((each) => isDeepStrictEqual(each, item));
  const { isOurs = isWanted } = options;
  const setTo = (wanted: readonly unknown[]): Setup<Change[]> =>
    Effect.succeed([{ kind: 'json', file, edit: (json) => json.setItems(at, isOurs, wanted) }]);

  return {
    label,
    bundles,
    inspect: ({ files }) =>
      files.readJson(file, (json): PartState => {
        const ours = json.items(at).filter((item) => isOurs(item));
        if (ours.length === 0) return { status: 'missing' };
        const isCurrent = ours.length === items.length && ours.every(isWanted);
        return { ...compared(file.path, isCurrent), choices: options.choices?.(ours[0]) };
      }),
    connect: () => setTo(items),
    remove: () => setTo([]),
  };
}

/** Text between two markers, in a Markdown file that the user may write in too. */
export function managedBlock({
  label,
  bundles,
  file,
  body,
  markers = MARKERS,
}: BlockOptions): Part {
  return {
    label,
    bundles,
    inspect: ({ files }) =>
      Effect.map(files.readBlock(file, markers), (found) =>
        found === undefined ? { status: 'missing' } : compared(file.path, found === body.trimEnd()),
      ),
    connect: ({ files }) => files.setBlock(file, markers, body),
    remove: ({ files }) => files.removeBlock(file, markers),
  };
}

/** A file that is ours from end to end. */
export function ownedFile(options: OwnedFileOptions): Part {
  const { label, bundles, file, isOurs, program } = options;
  const content =
    typeof options.content === 'string' ? Effect.succeed(options.content) : options.content;

  return {
    label,
    bundles,
    inspect: Effect.fnUntraced(function* ({ files }): Effect.fn.Return<PartState, SetupFailure> {
      const text = yield* files.readText(file);
      if (!text?.trim()) return { status: 'missing' };
      if (!isOurs(text)) return { status: 'conflict', reason: `${file.path} is not ours.` };
      // Git on Windows changes the line breaks of a file that it checks out.
      const isCurrent = text.replaceAll('\r\n', '\n') === (yield* content);
      return { ...compared(file.path, isCurrent), choices: options.choices?.(text) };
    }),
    connect: ({ files }, { status }) =>
      Effect.flatMap(content, (text) =>
        files.writeOwned(file, text, { program, displace: status === 'conflict' }),
      ),
    remove: ({ files }) => files.removeOwned(file, { program }),
  };
}
