import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { COMMAND_MODES } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import { type Setup, SetupError, contained } from '../errors.ts';
import * as sdk from '../index.ts';
import { INTERFACE_VERSION, type Integration } from '../integration.ts';
import { type Manifest, type Named, checkManifest } from './manifest.ts';

const LOAD_TIMEOUT_MS = 5000;

const Callable = Schema.declare((value) => typeof value === 'function', { expected: 'a function' });

/** The fields that we use without catching errors, where a wrong one would break every agent's row. */
const checkShape = Schema.decodeUnknownSync(
  Schema.Struct({
    name: Schema.String,
    summary: Schema.String,
    scopes: Schema.NonEmptyArray(Schema.Literals(['user', 'project'])),
    modes: Schema.NonEmptyArray(Schema.Literals(COMMAND_MODES)),
    flags: Schema.Array(
      Schema.Struct({
        name: Schema.String.check(Schema.isPattern(/^(?!no-)[a-z]+(-[a-z]+)*$/)),
        description: Schema.String,
      }),
    ),
    refuses: Schema.Array(Schema.String),
    runtime: Schema.Struct({ through: Schema.String }),
    detect: Callable,
    plan: Callable,
    apply: Callable,
    doctor: Callable,
  }),
);

/** The entry exports an integration, or a function that makes one with the SDK that we hand it. */
async function importEntry({ id, entry }: Manifest): Promise<Integration> {
  // The time in the address lets a running host see an entry that was edited.
  const address = `${pathToFileURL(entry).href}?changed=${statSync(entry).mtimeMs}`;
  const exported = ((await import(address)) as { default?: unknown }).default;
  const made: unknown = typeof exported === 'function' ? await exported(sdk) : exported;
  if (typeof made !== 'object' || !made) throw new Error('Its default export is no integration.');

  const integration = made as Integration;
  if (integration.interfaceVersion !== INTERFACE_VERSION) {
    throw new Error(
      `Its interface version is ${integration.interfaceVersion}, and this OpenPets has version ${INTERFACE_VERSION}.`,
    );
  }
  if (integration.id !== id) {
    throw new Error(`Its id is "${integration.id}", but its package.json says "${id}".`);
  }
  checkShape(integration);
  return integration;
}

export interface Loaded {
  manifest: Manifest;
  integration: Integration;
}

/** Runs a third party's code, once its manifest is sound and none of `others` has its id. */
export function loadFolder(folder: string, others: readonly Named[]): Setup<Loaded> {
  const failure = (why: string): SetupError =>
    new SetupError({
      message: `The integration in ${folder} did not load. ${why.replace(/\s+/g, ' ')}`,
      remedy: 'Correct or update it, or take it off the list with "openpets plugin remove".',
    });

  return contained(() => {
    const { problems, manifest } = checkManifest(folder, others);
    if (!manifest) return Effect.fail(failure(problems.map(({ message }) => message).join(' ')));

    return Effect.tryPromise({
      try: async () => ({ manifest, integration: await importEntry(manifest) }),
      catch: (error) => failure(error instanceof Error ? error.message : String(error)),
    }).pipe(
      Effect.timeoutOrElse({
        duration: LOAD_TIMEOUT_MS,
        orElse: () => Effect.fail(failure(`It was not ready in ${LOAD_TIMEOUT_MS / 1000} s.`)),
      }),
    );
  });
}
