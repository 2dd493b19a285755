import { existsSync } from 'node:fs';
import type { Machine } from '@open-pets/protocol/paths';
import * as Effect from 'effect/Effect';
import { type Draft, planFile, planText } from './draft.ts';
import { JsonCache } from './edit/json-cache.ts';
import { JsonDocument } from './edit/json-document.ts';
import { JsonReader } from './edit/json-reader.ts';
import { type Markers, readBlock, removeBlock, setBlock } from './edit/markdown.ts';
import { isBlank } from './edit/text.ts';
import { TomlDocument } from './edit/toml-document.ts';
import { TomlReader } from './edit/toml-reader.ts';
import { type ConfigError, attempt } from './errors.ts';
import { locate } from './locate.ts';
import type { ConfigFile, FileStep, JsonFile, Located, TomlFile } from './plan.ts';
import { decode, readBytes } from './read.ts';

type Reading<Value> = Effect.Effect<Value, ConfigError>;

/** One step, or none when the file is already as wanted. */
type Planning = Reading<FileStep[]>;

export interface OwnedOptions {
  /** One of our bundles or archives, which the preview shows no diff of. */
  program?: boolean;
  /** For a new file; 0600 by default. */
  mode?: number;
  /** The present file is someone else's, and `removeOwned` will put it back. */
  displace?: boolean;
}

/**
 * All that planning may do with files: read them, and describe changes as steps. Nothing here
 * writes. An absent, empty or blank file reads as an empty config.
 */
export interface ConfigFiles {
  /** For a file or a folder. */
  exists(path: string): Effect.Effect<boolean>;
  /** Where a path leads, for a file that an agent's command is going to write. */
  locate(file: ConfigFile): Reading<Located>;
  readBytes(file: ConfigFile): Reading<Buffer | undefined>;
  /** Without its byte order mark. */
  readText(file: ConfigFile): Reading<string | undefined>;
  readJson<Value>(file: JsonFile, read: (json: JsonReader) => Value): Reading<Value>;
  readToml<Value>(file: TomlFile, read: (toml: TomlReader) => Value): Reading<Value>;
  /** A whole strict JSON file as plain data: the quick way to read a large one that we never edit. */
  readData(file: ConfigFile): Reading<unknown>;
  /** The text between the markers, with `\n` line breaks and none at its end. */
  readBlock(file: ConfigFile, markers: Markers): Reading<string | undefined>;

  /** Serves removal too: a file that we made goes when the last thing in it does. */
  editJson(file: JsonFile, edit: (json: JsonDocument) => void): Planning;
  editToml(file: TomlFile, edit: (toml: TomlDocument) => void): Planning;
  /** For any other text. An absent file is `''`, and one that we made goes when it is `''` again. */
  editText(file: ConfigFile, edit: (text: string) => string): Planning;
  setBlock(file: ConfigFile, markers: Markers, body: string): Planning;
  removeBlock(file: ConfigFile, markers: Markers): Planning;
  /** For a file that is ours from end to end. The caller checks that one already there is ours. */
  writeOwned(file: ConfigFile, content: string | Uint8Array, options?: OwnedOptions): Planning;
  removeOwned(file: ConfigFile, options?: Pick<OwnedOptions, 'program'>): Planning;
}

function parseData(file: ConfigFile, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // This reader names the line, and takes a blank file as empty.
    return new JsonReader({ ...file, syntax: 'json' }, text).get([]) ?? {};
  }
}

const linesOf = (text: string): string[] => text.split(/[\r\n]+/);

/** The lines that an edit adds are ours. */
function editLines(text: string, { authorship }: Draft, edit: (text: string) => string): string {
  const edited = edit(text);
  const present = new Set(linesOf(text));
  const added = linesOf(edited).filter((line) => line !== '' && !present.has(line));
  if (added.length > 0) authorship.write(added);
  return edited;
}

function writeOwned(draft: Draft, content: Buffer, { program, displace }: OwnedOptions): Buffer {
  const { bytes, receipt, authorship } = draft;
  if (!program) authorship.write(linesOf(content.toString()));
  if (!bytes) delete receipt.file;
  else if (displace || isBlank(bytes.toString())) {
    receipt.file = { was: 'displaced', text: bytes.toString('base64') };
  }
  return content;
}

function removeOwned({ bytes, receipt }: Draft): Buffer | undefined {
  const origin = receipt.file;
  if (bytes && isBlank(bytes.toString())) return bytes;
  delete receipt.file;
  if (bytes && origin?.was === 'container') return Buffer.alloc(0);
  return bytes && origin?.was === 'displaced' ? Buffer.from(origin.text, 'base64') : undefined;
}

export function configFiles(machine: Machine): ConfigFiles {
  const trees = new JsonCache();
  const withBytes = <Value>(file: ConfigFile, use: (bytes?: Buffer) => Value): Reading<Value> =>
    attempt(file.path, () => {
      locate(machine, file);
      return use(readBytes(file));
    });
  const withText = <Value>(file: ConfigFile, use: (text?: string) => Value): Reading<Value> =>
    withBytes(file, (bytes) => use(bytes && decode(file.path, bytes).text));
  const editText: ConfigFiles['editText'] = (file, edit) =>
    planText(machine, file, 'text', (text, draft) => editLines(text, draft, edit));

  return {
    exists: (path) => Effect.sync(() => existsSync(path)),
    locate: (file) => attempt(file.path, () => locate(machine, file)),
    readBytes: (file) => withBytes(file, (bytes) => bytes),
    readText: (file) => withText(file, (text) => text),
    readJson: (file, read) =>
      withText(file, (text = '') => read(new JsonReader(file, text, trees.share(file, text)))),
    readToml: (file, read) => withText(file, (text = '') => read(new TomlReader(file, text))),
    readData: (file) => withText(file, (text = '') => parseData(file, text)),
    readBlock: (file, markers) =>
      withText(file, (text = '') => readBlock(file.path, text, markers)),

    editJson: (file, edit) =>
      planText(machine, file, 'json', (text, draft) => {
        const known = { ...draft, root: trees.take(file, text) };
        const json = new JsonDocument(file, text, draft.receipt, known);
        edit(json);
        return json.finish();
      }),
    editToml: (file, edit) =>
      planText(machine, file, 'toml', (text, draft) => {
        const toml = new TomlDocument(file, text, draft);
        edit(toml);
        return toml.finish();
      }),
    editText,
    setBlock: (file, markers, body) =>
      editText(file, (text) => setBlock(file.path, text, markers, body)),
    removeBlock: (file, markers) => editText(file, (text) => removeBlock(file.path, text, markers)),
    writeOwned: (file, content, options = {}) =>
      planFile(
        machine,
        file,
        { format: options.program ? 'program' : 'text', mode: options.mode },
        (draft) => writeOwned(draft, Buffer.from(content), options),
      ),
    removeOwned: (file, { program } = {}) =>
      planFile(machine, file, { format: program ? 'program' : 'text' }, removeOwned),
  };
}
