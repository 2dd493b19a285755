import {
  type AgentCommand,
  type Change,
  type Part,
  type PartContext,
  type PartState,
  type Setup,
  pinned,
  readBundle,
  sourcePath,
} from '@open-pets/integration-sdk';
import { VERSION } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import { ROW_ID, readPatches } from './patches.ts';
import { BUNDLE_MAIN, COPY_SPEC, DSH_BUNDLE, copiedFiles } from './profile-copy.ts';
import { PACKAGE, profilePath } from './profiles.ts';

const COMMAND_TIMEOUT_MS = 120_000;

interface Installation {
  /** What the profile depends on under our name, which may be the existing OpenPets' package. */
  spec?: string;
  /** It is this build, from the source that the mode asks for, and DSH will load it. */
  isCurrent: boolean;
}

function readManifest(
  context: PartContext,
  profile: string,
): Setup<{ spec?: string; isListed: boolean }> {
  const path = profilePath(context, profile, 'package.json');
  return context.files.readJson({ path, syntax: 'json' }, (json) => ({
    spec: json.get(['dependencies', PACKAGE]) as string | undefined,
    isListed: json.items(['dsh', 'profile', 'bundles']).includes(PACKAGE),
  }));
}

export function isConnected(context: PartContext, profile: string): Setup<boolean> {
  return Effect.map(readManifest(context, profile), ({ spec }) => spec !== undefined);
}

const readInstallation: (context: PartContext, profile: string) => Setup<Installation> =
  Effect.fnUntraced(function* (context, profile) {
    const { spec, isListed } = yield* readManifest(context, profile);
    const wanted = context.mode === 'published' ? VERSION : COPY_SPEC;
    if (spec !== wanted || !isListed) return { spec, isCurrent: false };

    const path = profilePath(context, profile, 'node_modules', PACKAGE, BUNDLE_MAIN);
    const code = yield* context.files.readText({ path });
    return { spec, isCurrent: code === (yield* readBundle(context, DSH_BUNDLE, BUNDLE_MAIN)) };
  });

/** Our bundle in one profile, added and removed through `dsh plugin`. */
export function profileBundle(context: PartContext, profile: string): Part {
  const isPublished = context.mode === 'published';
  const installation = readInstallation(context, profile);
  const command = (...args: string[]): string[] => ['plugin', '--profile', profile, ...args];
  const add = (spec: string): string[] => command('add', `${PACKAGE}@${spec}`);
  const takeOut = command('remove', PACKAGE);

  const copies = Effect.forEach(copiedFiles(context, profile), (part) =>
    Effect.map(part.inspect(context), (state) => ({ part, state })),
  );
  const changeCopies = Effect.fnUntraced(function* (action: 'connect' | 'remove') {
    const changes: Change[] = [];
    for (const { part, state } of yield* copies) {
      const isOthers = action === 'remove' && state.status === 'conflict';
      if (!isOthers) changes.push(...(yield* part[action](context, state)));
    }
    return changes;
  });

  const step = (
    args: string[],
    undo: string[],
    isAsWanted: (after: Installation) => boolean,
  ): AgentCommand => {
    const complaint = `The profile "${profile}" is not as it should be.`;
    const check = Effect.map(installation, (after) => (isAsWanted(after) ? undefined : complaint));
    const rewrites = profilePath(context, profile, 'package.json');
    return { kind: 'command', args, undo: [undo], check, rewrites, timeoutMs: COMMAND_TIMEOUT_MS };
  };

  const removal = (spec: string | undefined): AgentCommand[] => {
    if (!spec) return [];
    // An undo runs before the files that were deleted come back.
    const source = spec === COPY_SPEC ? `file:${sourcePath(context, DSH_BUNDLE)}` : spec;
    const carries = spec === COPY_SPEC || spec === VERSION ? [] : [spec];
    return [{ ...step(takeOut, add(source), (after) => after.spec === undefined), carries }];
  };

  const inspect: Setup<PartState> = Effect.gen(function* () {
    const { spec, isCurrent } = yield* installation;
    const { insertedBy, turnedOffBy } = yield* readPatches(context, profile);
    if (insertedBy) {
      return {
        status: spec ? 'invalid' : 'conflict',
        action: 'none',
        reason: `${insertedBy} inserts "${ROW_ID}", and DSH does not start with our bundle as well.`,
        remedy:
          'Take that row out of its "insert". As an item of its own it still sets the options.',
      } as const;
    }
    const states = (yield* copies).map(({ state }) => state);
    const foreign = states.find(({ status }) => status === 'conflict');
    if (!spec) return foreign ?? { status: 'missing' };

    const choices = { mode: spec === VERSION ? ('published' as const) : undefined };
    if (!isCurrent || !(isPublished || states.every(({ status }) => status === 'installed'))) {
      return { status: 'needs-update', reason: 'Not this build.', choices } as const;
    }
    if (!turnedOffBy) return { status: 'installed', choices } as const;
    return {
      status: 'disabled',
      action: 'remove',
      reason: `Turned off in ${turnedOffBy}.`,
      remedy: `Turn "${ROW_ID}" on again in that file.`,
      choices,
    } as const;
  });

  return {
    label: `Profile ${profile}`,
    byCommand: true,
    bundles: isPublished ? [DSH_BUNDLE] : [],
    inspect: () => Effect.zipWith(inspect, installation, (state, found) => ({ ...state, found })),

    connect: Effect.fnUntraced(function* (_context, { status, reason, remedy }) {
      if (status === 'disabled') return [{ kind: 'notice', text: `${reason} ${remedy}` } as const];
      const { spec } = yield* installation;
      const args = isPublished ? command('add', '--save-exact', pinned(PACKAGE)) : add(COPY_SPEC);
      return [
        ...(yield* changeCopies(isPublished ? 'remove' : 'connect')),
        // pnpm takes a dependency that it already has for up to date, whatever its files hold now.
        ...removal(spec),
        step(args, takeOut, ({ isCurrent }) => isCurrent),
      ];
    }),

    remove: Effect.fnUntraced(function* () {
      return [...(yield* changeCopies('remove')), ...removal((yield* installation).spec)];
    }),
  };
}
