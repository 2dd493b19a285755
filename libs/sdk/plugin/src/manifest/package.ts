import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import * as z from 'zod';
import { type Checked, check, describeProblems } from '../problems.ts';
import { type Messages, messageKey, messagesFor, parseTranslated } from '../text.ts';
import { type DeclaredAssets, readAssets } from './assets.ts';
import { KIB, MIB, PluginFolder } from './folder.ts';
import { MANIFEST_FILE, type Manifest, checkManifest, entrySchema } from './schema.ts';

/** A plugin that has passed validation, with its `$t:` strings in the user's language. */
export interface PluginPackage {
  manifest: Manifest;
  source: string;
  assets: DeclaredAssets;
  locale: string;
  messages: Messages;
  /** Every file that the plugin is made of, by its path in the folder. */
  files: Map<string, Buffer>;
}

const catalogSchema = z.record(z.string(), z.string());

function readCatalogs(folder: PluginFolder): Record<string, Messages> {
  const locales = join(folder.root, 'locales');
  if (!statSync(locales, { throwIfNoEntry: false })?.isDirectory()) return {};
  const catalogs: Record<string, Messages> = {};
  for (const name of readdirSync(locales).filter((file) => /^[a-z][\w-]*\.json$/.test(file))) {
    const json = folder.readJson(`locales/${name}`, 256 * KIB, []);
    if (json === undefined) continue;
    const catalog = check(catalogSchema, json);
    if (catalog.problems)
      folder.report([], `in locales/${name}, ${describeProblems(catalog.problems)}`);
    else catalogs[basename(name, '.json')] = catalog.value;
  }
  return catalogs;
}

function checkReferences(
  folder: PluginFolder,
  english: Messages,
  value: unknown,
  at: PropertyKey[],
): void {
  const key = messageKey(value);
  if (key !== undefined && !Object.hasOwn(english, key)) {
    folder.report(at, `refers to "${key}", which locales/en.json does not have`);
  }
  if (typeof value !== 'object' || value === null) return;
  for (const [name, inner] of Object.entries(value)) {
    checkReferences(folder, english, inner, [...at, Array.isArray(value) ? Number(name) : name]);
  }
}

/** The one validator: gives the plugin in a folder, or every problem with it. Runs none of its code. */
export function readPackage(
  root: string,
  locale: string = new Intl.DateTimeFormat().resolvedOptions().locale,
): Checked<PluginPackage> {
  const folder = new PluginFolder(root);
  const json = folder.readJson(MANIFEST_FILE, 64 * KIB, []);
  if (json === undefined) return { problems: folder.problems };

  const catalogs = readCatalogs(folder);
  const messages = messagesFor(catalogs, locale);
  checkReferences(folder, catalogs.en ?? {}, json, []);
  const declared = parseTranslated(JSON.stringify(json), messages);
  const manifest = checkManifest(declared);

  const { entry, assets: declaredAssets } = Object(declared) as Record<string, unknown>;
  const entryFile = entrySchema.safeParse(entry).data;
  const source = (entryFile && folder.readText(entryFile, MIB, ['entry'])) ?? '';
  const assets = readAssets(folder, declaredAssets);

  if (manifest.problems || folder.problems.length > 0) {
    return { problems: [...(manifest.problems ?? []), ...folder.problems] };
  }
  const { files } = folder;
  return { value: { manifest: manifest.value, source, assets, locale, messages, files } };
}
