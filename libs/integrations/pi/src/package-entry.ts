import {
  type Bundle,
  type Change,
  type CommandMode,
  type JsonFile,
  type Part,
  type PartContext,
  type PartState,
  bundlePath,
  compared,
  joinOn,
  pinned,
} from '@open-pets/integration-sdk';
import { DATA_FOLDER } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';

const PACKAGE = '@open-pets/pi';
export const EXTENSION_BUNDLE: Bundle = { file: 'pi', published: { name: PACKAGE } };

const PACKAGES = ['packages'];
const NPM_SOURCE = `npm:${pinned(PACKAGE)}`;
const OUR_SOURCE =
  /^npm:@open-pets\/pi(@\S+)?$|\/(\.openpets\/runtime|dist\/runtime|@open-pets|openpets\/packages)\/pi\/?$/i;
const INSTALL_TIMEOUT_MS = 120_000;

/** An item of `packages` is a source, or an object with one and the filters that `pi config` sets. */
interface Item {
  source?: unknown;
  extensions?: unknown;
}

const itemOf = (item: unknown): Item =>
  typeof item === 'string' ? { source: item } : Object(item);

function modeOf(source: string): CommandMode | undefined {
  if (source === NPM_SOURCE) return 'published';
  if (!/runtime.pi$/.test(source)) return undefined;
  return source.includes(DATA_FOLDER) ? 'bundled' : 'local';
}

/** We have one extension, so a filter that lets nothing in, or leaves anything out, turns it off. */
function isFilteredOut({ extensions }: Item): boolean {
  if (!Array.isArray(extensions)) return false;
  return extensions.length === 0 || extensions.some((filter) => /^[!-]/.test(String(filter)));
}

/** Our package in Pi's settings. Pi passes over a package whose folder has gone. */
export function packageEntry(context: PartContext): Part {
  const { machine, folder, files, mode } = context;
  const file: JsonFile = { path: joinOn(machine, folder, 'settings.json'), syntax: 'json' };
  const wanted = mode === 'published' ? NPM_SOURCE : bundlePath(context, EXTENSION_BUNDLE);
  const localSource = bundlePath({ ...context, mode: 'local' }, EXTENSION_BUNDLE);

  const isOurs = (item: unknown): boolean => {
    const { source } = itemOf(item);
    return source === localSource || OUR_SOURCE.test(String(source).replaceAll('\\', '/'));
  };
  const setTo = (items: readonly string[]): Change => ({
    kind: 'json',
    file,
    edit: (json) => json.setItems(PACKAGES, isOurs, items),
  });

  const inspect = files.readJson(file, (json): PartState => {
    const entry = JSON.stringify({ packages: [wanted] }, null, 2);
    const [ours, ...repeats] = json.items(PACKAGES).filter(isOurs).map(itemOf);
    if (!ours) return { status: 'missing', entry };

    const seen = { entry, choices: { mode: modeOf(String(ours.source)) } };
    if (isFilteredOut(ours)) {
      return { ...seen, status: 'disabled', reason: `Turned off in ${file.path}.` };
    }
    return { ...seen, ...compared(file.path, ours.source === wanted && repeats.length === 0) };
  });

  /** Left to itself, Pi would fetch the package while it starts. */
  const download: Change = {
    kind: 'command',
    args: ['install', NPM_SOURCE],
    rewrites: file.path,
    timeoutMs: INSTALL_TIMEOUT_MS,
    // The download does nothing once the entry is taken back.
    undo: [],
    check: Effect.map(inspect, ({ status, reason }) =>
      status === 'installed' ? undefined : reason,
    ),
  };

  return {
    label: 'Extension',
    bundles: [EXTENSION_BUNDLE],
    inspect: () => inspect,
    connect: () => Effect.succeed([setTo([wanted]), ...(mode === 'published' ? [download] : [])]),
    remove: () => Effect.succeed([setTo([])]),
  };
}
