import {
  type Integration,
  type Part,
  type PartContext,
  defineIntegration,
} from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';
import { isConnected, profileBundle } from './profile-bundle.ts';
import { DSH_BUNDLE } from './profile-copy.ts';
import { chosenProfile, dshPath, existingProfiles, knownProfiles } from './profiles.ts';

/** Stands in for a profile that is not there, so that connecting says why it cannot. */
function noProfile(context: PartContext, reason: string): Part {
  const remedy = `Name one with --profile: ${knownProfiles(context).join(', ')}.`;
  const nothing = (): Effect.Effect<[]> => Effect.succeed([]);
  return {
    label: 'Profile',
    inspect: () => Effect.succeed({ status: 'missing', action: 'none', reason, remedy }),
    connect: nothing,
    remove: nothing,
  };
}

/** Without `--profile`, the profiles that have our bundle are meant, or all while none has. */
function everyProfile(context: PartContext, profiles: readonly string[]): Part[] {
  const someIsConnected = Effect.map(
    Effect.forEach(profiles, (profile) =>
      Effect.orElseSucceed(isConnected(context, profile), () => false),
    ),
    (each) => each.includes(true),
  );
  return profiles.map((profile) => {
    const part = profileBundle(context, profile);
    return {
      ...part,
      inspect: Effect.fnUntraced(function* () {
        const state = yield* part.inspect(context);
        const isLeftOut = state.status === 'missing' && (yield* someIsConnected);
        return isLeftOut ? { status: 'unused' as const } : state;
      }),
    };
  });
}

function parts(context: PartContext): Part[] {
  const profile = chosenProfile(context);
  if (profile !== undefined) {
    return knownProfiles(context).includes(profile)
      ? [profileBundle(context, profile)]
      : [noProfile(context, `DSH has no profile named ${JSON.stringify(profile)}.`)];
  }
  const profiles = existingProfiles(context);
  return profiles.length > 0
    ? everyProfile(context, profiles)
    : [noProfile(context, 'DSH has no profile yet.')];
}

export const dsh: Integration = defineIntegration({
  id: 'dsh',
  name: 'DSH',
  summary: 'Shows each session live, with its approvals and questions.',
  modes: ['bundled', 'published'],
  supportsPet: false,
  flags: [{ name: 'profile', value: 'NAME', description: 'the DSH profile', selects: true }],
  program: { name: 'dsh', package: '@deepseek-ai/dsh' },
  folder: (context) => dshPath(context),
  parts,
  afterConnecting: 'Restart DSH to load the bundle.',
  runtime: {
    through: 'plugin',
    bundles: [DSH_BUNDLE.file],
    reports: ['busy', 'waiting', 'done', 'failed', 'interrupted'],
    tested: '0.1.0-rc.8',
  },
});
