// Our package as a folder inside a profile. pnpm goes back to a dependency's source whenever the
// profile's plugins change, so the source must outlive our data folder and the checkout.
import {
  type Bundle,
  type Part,
  type PartContext,
  ownedFile,
  readBundle,
} from '@open-pets/integration-sdk';
import { PACKAGE, profilePath } from './profiles.ts';

export const DSH_BUNDLE: Bundle = { file: 'dsh', published: { name: PACKAGE } };
export const BUNDLE_MAIN = 'dist/index.js';

const COPY_FOLDER = 'openpets-bundle';
/** pnpm runs in the profile, so this holds wherever the profile is moved. */
export const COPY_SPEC = `file:${COPY_FOLDER}`;

export function copiedFiles(context: PartContext, profile: string): Part[] {
  return ['package.json', 'cordis.patch.yml', BUNDLE_MAIN].map((name) =>
    ownedFile({
      label: name,
      file: { path: profilePath(context, profile, COPY_FOLDER, name) },
      content: readBundle(context, DSH_BUNDLE, name),
      isOurs: (text) => /open-?pets/.test(text),
      program: true,
    }),
  );
}
