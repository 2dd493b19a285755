import {
  type Change,
  type JsonDocument,
  type JsonFile,
  type JsonReader,
  type Part,
  type PartContext,
  type PartState,
  isPresent,
} from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';
import { type Layer, fileFor, fileInFolder, readLayers } from './config-files.ts';

interface LayeredOptions<Value> {
  /** What a file holds under the entry's key. */
  read(json: JsonReader): Value | undefined;
  /** The entry as it would be in one file. */
  partIn(file: JsonFile, layers: readonly Layer<Value>[]): Part;
  findings?(layers: readonly Layer<Value>[]): PartState['findings'];
}

const SCHEMA_KEY = ['$schema'];

/** OpenCode adds this to any file that lacks it, which would keep a file of ours from ever going. */
function addSchema(json: JsonDocument): void {
  if (json.keys([]).length === 0) json.set(SCHEMA_KEY, 'https://opencode.ai/config.json');
}

function dropLoneSchema(json: JsonDocument): void {
  if (json.added(SCHEMA_KEY) && json.keys([]).length === 1) json.remove(SCHEMA_KEY);
}

/** An entry that belongs in one of OpenCode's config files, and is taken out of all the others. */
export function layered<Value>(start: PartContext, options: LayeredOptions<Value>): Part {
  const { label, bundles, probe } = options.partIn(fileInFolder(start, 'opencode.json'), []);

  const survey = Effect.fnUntraced(function* (context: PartContext) {
    const layers = yield* readLayers(context, options.read);
    const inspectIn = (file: JsonFile) => {
      const part = options.partIn(file, layers);
      return Effect.map(part.inspect(context), (state) => ({ file, part, state }));
    };
    const home = yield* inspectIn(fileFor(context, layers));
    const others = yield* Effect.forEach(
      layers.filter(({ file, value }) => value !== undefined && file.path !== home.file.path),
      ({ file }) => inspectIn(file),
    );
    return { layers, home, strays: others.filter(({ state }) => isPresent(state)) };
  });

  type Placed = Effect.Success<ReturnType<typeof survey>>['home'];
  const removeAll = Effect.fnUntraced(function* (context: PartContext, places: readonly Placed[]) {
    const changes: Change[] = [];
    for (const { file, part, state } of places) {
      changes.push(...(yield* part.remove(context, state)));
      changes.push({ kind: 'json', file, edit: dropLoneSchema });
    }
    return changes;
  });

  return {
    label,
    bundles,
    probe,
    inspect: Effect.fnUntraced(function* (context) {
      const { layers, home, strays } = yield* survey(context);
      const [stray] = strays;
      if (!stray || home.state.status === 'conflict' || home.state.status === 'disabled') {
        return { ...home.state, findings: options.findings?.(layers) };
      }
      const reason = `It is in ${stray.file.path}, but belongs in ${home.file.path} alone.`;
      return { ...stray.state, status: 'needs-update', reason };
    }),
    connect: Effect.fnUntraced(function* (context) {
      const { layers, home, strays } = yield* survey(context);
      const prepare = (json: JsonDocument): void => {
        addSchema(json);
        // The entry may bring the user's options with it from another file.
        json.conceal(
          layers.filter(({ file }) => file.path !== home.file.path).map(({ value }) => value),
        );
      };
      return [
        { kind: 'json', file: home.file, edit: prepare } as const,
        ...(yield* home.part.connect(context, home.state)),
        ...(yield* removeAll(context, strays)),
      ];
    }),
    remove: Effect.fnUntraced(function* (context) {
      const { home, strays } = yield* survey(context);
      return yield* removeAll(context, isPresent(home.state) ? [home, ...strays] : strays);
    }),
  };
}
