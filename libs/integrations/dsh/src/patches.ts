// What the user's patch files do to our row. We read them and never write them.
import { listIn, objectIn } from '@open-pets/client/in-process';
import { type PartContext, SetupError } from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';
import { dshPath, profilePath } from './profiles.ts';

export const ROW_ID = 'plugin-openpets-dsh';
const PATCH_FILE = 'cordis.patch.yml';

/** Each member is the path of the file that has this effect. */
interface Patching {
  insertedBy?: string;
  turnedOffBy?: string;
}

const readRows = Effect.fnUntraced(function* ({ files }: PartContext, path: string) {
  const text = yield* files.readText({ path });
  if (!text?.includes(ROW_ID)) return [];

  const { parseDocument } = yield* Effect.promise(() => import('yaml'));
  // DSH's own `!!js` tag is only a warning.
  const document = parseDocument(text);
  const notYaml = (where: string): SetupError =>
    new SetupError({
      message: `${path} is not valid YAML ${where}.`,
      remedy: 'Correct it and try again. DSH cannot read it either.',
    });
  const [error] = document.errors;
  if (error) return yield* notYaml(`at line ${error.linePos?.[0].line}`);
  return yield* Effect.try({
    try: () => listIn(document.toJS()),
    catch: () => notYaml('where it uses an alias (*name)'),
  });
});

export const readPatches = Effect.fnUntraced(function* (context: PartContext, profile: string) {
  let insertedBy: string | undefined;
  let disabledBy: string | undefined;
  let configuredOffBy: string | undefined;
  // In DSH's order: the later file wins, and its `config` replaces the earlier one whole.
  for (const path of [profilePath(context, profile, PATCH_FILE), dshPath(context, PATCH_FILE)]) {
    for (const row of yield* readRows(context, path)) {
      if (listIn(row.insert).some(({ id }) => id === ROW_ID)) insertedBy = path;
      if (row.id !== ROW_ID) continue;
      if ('disabled' in row) disabledBy = row.disabled === true ? path : undefined;
      if ('config' in row)
        configuredOffBy = objectIn(row.config).enabled === false ? path : undefined;
    }
  }
  return { insertedBy, turnedOffBy: disabledBy ?? configuredOffBy } satisfies Patching;
});
