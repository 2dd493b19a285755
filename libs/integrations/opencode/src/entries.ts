import {
  type Bundle,
  type Choices,
  type Finding,
  MCP_INSTRUCTIONS,
  MCP_NAME,
  type Part,
  type PartContext,
  bundlePath,
  jsonItems,
  managedBlock,
  mcpEntry,
  pinned,
} from '@open-pets/integration-sdk';
import { PET_ID_PATTERN } from '@open-pets/protocol';
import { DATA_FOLDER } from '@open-pets/protocol/paths';
import { type Layer, fileInFolder, listsReplace } from './config-files.ts';
import { layered } from './layered.ts';

const PACKAGE = '@open-pets/opencode';
export const PLUGIN_BUNDLE: Bundle = { file: 'opencode', published: { name: PACKAGE } };
const PLUGIN_MAIN = 'dist/index.js';

const PACKAGE_SPEC = /^@open-pets\/opencode(@\S+)?$/;
const PLUGIN_PATH = /\/(runtime|@open-pets|packages)\/opencode\/dist\/(index|plugin)\.js$/;

const INSTRUCTIONS_FILE = 'openpets.md';

function homeVariable({ scope }: PartContext): string | undefined {
  return scope === 'project' ? '{env:HOME}' : undefined;
}

const slashed = (value: unknown): string => String(value).replaceAll('\\', '/');

/** An item of `plugin` is a package or a path, alone or paired with its options. */
function readPlugin(item: unknown): { spec: string; options: Record<string, unknown> } {
  const [spec, options] = [item].flat();
  return { spec: slashed(spec), options: Object(options) as Record<string, unknown> };
}

function isOurPlugin(item: unknown): boolean {
  const { spec } = readPlugin(item);
  return PACKAGE_SPEC.test(spec) || PLUGIN_PATH.test(spec);
}

function pluginChoices(item: unknown): Choices {
  const { spec, options } = readPlugin(item);
  const pet =
    typeof options.pet === 'string' && PET_ID_PATTERN.test(options.pet) ? options.pet : undefined;
  if (spec === pinned(PACKAGE)) return { pet, mode: 'published' };
  if (!spec.endsWith(`/runtime/opencode/${PLUGIN_MAIN}`)) return { pet };
  return { pet, mode: spec.includes(`/${DATA_FOLDER}/runtime/`) ? 'bundled' : 'local' };
}

/** The options that the user has given the plugin are kept. */
function wantedPlugin(context: PartContext, present: unknown): unknown {
  const { mode, pet } = context;
  const folder = bundlePath(context, PLUGIN_BUNDLE, homeVariable(context));
  const spec = mode === 'published' ? pinned(PACKAGE) : `${folder}/${PLUGIN_MAIN}`;
  const { pet: _replaced, ...kept } = readPlugin(present).options;
  const options = pet ? { pet, ...kept } : kept;
  return Object.keys(options).length > 0 ? [spec, options] : spec;
}

/** The user may add a list to an earlier file after we began ours in a later one. */
function hiddenLists(
  key: string,
  layers: readonly Layer<unknown[]>[],
  isOurs: (item: unknown) => boolean,
): Finding[] {
  const [last, hidden] = layers.filter(({ value }) => value?.length).reverse();
  if (!last?.value?.every(isOurs) || !hidden) return [];
  const message = `Our "${key}" list in ${last.file.path} hides the one in ${hidden.file.path}.`;
  return [{ level: 'warning', message, remedy: 'Move the items of both into one of the files.' }];
}

interface ListItem extends Pick<Part, 'label' | 'bundles'> {
  key: string;
  isOurs(item: unknown): boolean;
  wanted(present: unknown): unknown;
  choices?(item: unknown): Choices;
}

function listItem(context: PartContext, { key, wanted, ...item }: ListItem): Part {
  return layered(context, {
    read: (json) => (json.get([key]) === undefined ? undefined : json.items([key])),
    partIn: (file, layers) => {
      const present = layers.flatMap(({ value = [] }) => value).findLast(item.isOurs);
      return jsonItems({ ...item, file, at: [key], items: [wanted(present)] });
    },
    findings: (layers) => (listsReplace(context) ? hiddenLists(key, layers, item.isOurs) : []),
  });
}

export function plugin(context: PartContext): Part {
  return listItem(context, {
    label: 'Plugin',
    bundles: [PLUGIN_BUNDLE],
    key: 'plugin',
    isOurs: isOurPlugin,
    wanted: (present) => wantedPlugin(context, present),
    choices: pluginChoices,
  });
}

export function mcpServer(context: PartContext): Part {
  return layered(context, {
    read: (json) => json.get(['mcp', MCP_NAME]),
    partIn: (file) =>
      mcpEntry({
        file,
        at: ['mcp'],
        entry: (command, args) => ({ type: 'local', command: [command, ...args], enabled: true }),
        homeVariable: homeVariable(context),
      }),
  });
}

export function instructions(context: PartContext): Part[] {
  const file = fileInFolder(context, INSTRUCTIONS_FILE);
  const path = context.scope === 'project' ? `.opencode/${INSTRUCTIONS_FILE}` : file.path;
  return [
    managedBlock({ label: 'Instructions', file, body: MCP_INSTRUCTIONS }),
    listItem(context, {
      label: 'Instructions entry',
      key: 'instructions',
      isOurs: (item) => slashed(item) === slashed(path),
      wanted: () => path,
    }),
  ];
}
