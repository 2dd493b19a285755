import type { PluginPermission } from '@open-pets/protocol';
import validVersion from 'semver/functions/valid.js';
import * as z from 'zod';
import { settingsSchema } from '../fields.ts';
import { declaredHost } from '../network/addresses.ts';
import { type Checked, check } from '../problems.ts';
import { identifier, label, oneLine } from '../text.ts';
import { KIB, MIB } from './folder.ts';
import { isPermission, refusePermission } from './permissions.ts';

export const MANIFEST_FILE = 'openpets.plugin.json';
export const PLUGIN_ID = /^[a-z0-9][a-z0-9._-]{1,62}[a-z0-9]$/;

const ICONS = 'plugin bell timer github heart sparkles coffee focus droplet'.split(' ');

function isSemver(text: string): boolean {
  return /^\d\S*$/.test(text) && validVersion(text) !== null;
}

function staysInside(path: string): boolean {
  return !/[\\:\p{Cc}]/u.test(path) && path.split('/').every((part) => !['', '..'].includes(part));
}

function fileOfType(...extensions: string[]): z.ZodType<string> {
  return z
    .string()
    .refine(
      staysInside,
      'must be a relative path, with / between names, inside the plugin’s folder',
    )
    .refine(
      (path) => extensions.some((extension) => path.toLowerCase().endsWith(extension)),
      `must end in ${extensions.join(' or ')}`,
    );
}

const frameSide = z.int().min(32).max(512);

export const entrySchema = fileOfType('.js', '.mjs');

const sprite = z.strictObject({
  path: fileOfType('.webp'),
  frameWidth: frameSide,
  frameHeight: frameSide,
  frames: z.int().min(1).max(16),
  durationMs: z.int().min(100).max(4000),
});

/** The groups under `assets`. `schema` is what each name in a group maps to. */
export const ASSET_GROUPS = Object.entries({
  icons: { kind: 'icon', maxBytes: 256 * KIB, schema: fileOfType('.png', '.webp', '.svg') },
  svgs: { kind: 'svg', maxBytes: 256 * KIB, schema: fileOfType('.svg') },
  images: {
    kind: 'image',
    maxBytes: MIB,
    schema: fileOfType('.png', '.webp', '.jpg', '.jpeg', '.gif'),
  },
  sounds: { kind: 'sound', maxBytes: MIB, schema: fileOfType('.ogg', '.mp3', '.wav') },
  sprites: { kind: 'sprite', maxBytes: 5 * MIB, schema: sprite },
});

const permissions = z
  .array(
    z.custom<PluginPermission>(isPermission, {
      abort: false,
      error: ({ input }) => refusePermission(input),
    }),
  )
  .superRefine(
    (names, context) => {
      names.forEach((name, index) => {
        if (names.indexOf(name) === index) return;
        context.addIssue({ code: 'custom', path: [index], message: `repeats "${name}"` });
      });
    },
    { when: ({ value }) => Array.isArray(value) },
  );

/** `asked` are the manifest's permissions, which must cover each host. */
function networkSchema(asked: unknown): z.ZodType<{ hosts: string[] }> {
  const host = z.string().transform((text, context) => {
    const report = (message: string): never => {
      context.addIssue({ code: 'custom', message });
      return z.NEVER;
    };
    const declared = declaredHost(text);
    if ('problem' in declared) return report(declared.problem);
    const needed = declared.reach === 'local' ? ['network', 'network:local'] : ['network'];
    const missing = needed.find((name) => !(Array.isArray(asked) && asked.includes(name)));
    return missing ? report(`needs the permission "${missing}"`) : declared.host;
  });
  return z.strictObject({ hosts: z.array(host).max(64) }).default({ hosts: [] });
}

const manifestSchema = z.strictObject({
  $schema: z.string().optional(),
  manifestVersion: z.literal(3),
  runtime: z.literal('javascript'),
  sdkVersion: z
    .string()
    .refine((text) => isSemver(text) && text.startsWith('3.'), 'must be 3.x.y, such as 3.0.0'),
  id: z
    .string()
    .regex(
      PLUGIN_ID,
      'must be 3 to 64 lower-case letters, digits, dots, dashes or underscores, with a letter or digit at each end',
    ),
  name: label(120),
  version: z.string().refine(isSemver, 'must be a semantic version, such as 1.0.0'),
  description: z.string().overwrite(oneLine).max(1000).default(''),
  icon: z.enum(ICONS).default('plugin'),
  entry: entrySchema,
  permissions,
  assets: z
    .strictObject(
      Object.fromEntries(
        ASSET_GROUPS.map(([group, { schema }]) => [group, z.record(identifier, schema).optional()]),
      ),
    )
    .optional(),
  panels: z.never(refusePermission('ui:panel')).optional(),
});

/** The rules for settings and hosts depend on the manifest's own sounds and permissions. */
function schemaFor(json: unknown) {
  const ownSounds = Object.keys(Object(Object(json).assets?.sounds));
  const configSchema = settingsSchema(ownSounds).default([]);
  const network = networkSchema(Object(json).permissions);
  return manifestSchema.extend({ configSchema, network });
}

export type Manifest = z.infer<ReturnType<typeof schemaFor>>;

/** Checks the manifest alone. `readPackage` also checks the files that it names. */
export function checkManifest(json: unknown): Checked<Manifest> {
  return check(schemaFor(json), json);
}
