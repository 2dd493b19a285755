import { basename, isAbsolute } from 'node:path';
import { type CommandMode, PET_ID_PATTERN, VERSION } from '@open-pets/protocol';
import { DATA_FOLDER, type Machine, dataPath, joinOn } from '@open-pets/protocol/paths';

/** A file or folder that runs on the agent's side. */
export interface Bundle {
  /** Its name in the product's `runtime` folder, and at the stable path. */
  file: string;
  /** Where it is, for a bundle that the product does not ship. */
  source?: string;
  /** Its package, and the arguments that make the package's binary run it, for `published` mode. */
  published?: { name: string; args?: readonly string[] };
}

export const MCP_BUNDLE: Bundle = { file: 'mcp.cjs', published: { name: '@open-pets/mcp' } };

/** This copy of OpenPets, and the machine that it is on. */
export interface Installation {
  machine: Machine;
  /** The folder that OpenPets is installed in. */
  product: string;
}

/** What an existing setup was made with. */
export interface Choices {
  pet?: string;
  mode?: CommandMode;
  node?: string;
}

/** The part of an integration's `Context` that decides how a bundle is run. */
type LaunchContext = Installation & Choices & { node: string };

export function distinctBundles(bundles: readonly Bundle[]): Bundle[] {
  return [...new Map(bundles.map((bundle) => [bundle.file, bundle])).values()];
}

export function sourcePath({ machine, product }: Installation, bundle: Bundle): string {
  return bundle.source ?? joinOn(machine, product, 'runtime', bundle.file);
}

export function stablePath({ machine }: Installation, bundle: Bundle): string {
  return dataPath(machine, 'runtime', bundle.file);
}

/**
 * The path that a config names for a bundle. For a file that people commit, give the agent's
 * spelling of the home folder, such as `${userHome}`.
 */
export function bundlePath(context: LaunchContext, bundle: Bundle, homeVariable?: string): string {
  if (context.mode === 'local') return sourcePath(context, bundle);
  return homeVariable
    ? `${homeVariable}/${DATA_FOLDER}/runtime/${bundle.file}`
    : stablePath(context, bundle);
}

/** A package at the product's own version. */
export function pinned(packageName: string): string {
  return `${packageName}@${VERSION}`;
}

/** The program and arguments that run a bundle in the chosen mode, with `--pet` last. */
export function launchWords(
  context: LaunchContext,
  bundle: Bundle,
  args: readonly string[],
  homeVariable?: string,
): [string, ...string[]] {
  const rest = [...args, ...(context.pet ? ['--pet', context.pet] : [])];
  const { published } = bundle;
  if (context.mode === 'published' && published) {
    return ['npx', '-y', pinned(published.name), ...(published.args ?? []), ...rest];
  }
  return [homeVariable ? 'node' : context.node, bundlePath(context, bundle, homeVariable), ...rest];
}

const NPX_PACKAGE = /^@open-pets\/[\w-]+(@\S+)?$/;
const EARLIER_SCRIPT = /(@open-pets|packages)\/(mcp|cli|claude)\/dist\/(index|cli)\.js$/;

/**
 * The choices behind a command that we, or the existing OpenPets, wrote.
 * `undefined` means that the command is somebody else's.
 */
export function recognise(words: readonly string[], bundle: Bundle): Choices | undefined {
  const [program = '', ...args] = words;
  const named = args.includes('--pet') ? args[args.indexOf('--pet') + 1] : undefined;
  const pet = named && PET_ID_PATTERN.test(named) ? named : undefined;

  if (/^npx(\.cmd)?$/.test(basename(program))) {
    const spec = args.find((word) => !word.startsWith('-')) ?? '';
    if (!NPX_PACKAGE.test(spec)) return undefined;
    // The existing OpenPets has the same package names, but other versions and no `--agent`.
    const isOurs = spec === pinned(bundle.published?.name ?? '') || args.includes('--agent');
    return isOurs && bundle.published ? { pet, mode: 'published' } : { pet };
  }
  const script = args[0]?.replaceAll('\\', '/') ?? '';
  const node = isAbsolute(program) ? program : undefined;
  if (script.endsWith(`/${DATA_FOLDER}/runtime/${bundle.file}`))
    return { pet, mode: 'bundled', node };
  if (script.endsWith(`/runtime/${bundle.file}`)) return { pet, mode: 'local', node };
  return EARLIER_SCRIPT.test(script) ? { pet } : undefined;
}
