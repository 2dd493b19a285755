import {
  type Integration,
  type JsonFile,
  type JsonReader,
  MCP_BUNDLE,
  MCP_NAME,
  type Part,
  type PartContext,
  defineIntegration,
  joinOn,
  mcpEntry,
} from '@open-pets/integration-sdk';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import { zedFolder } from './folder.ts';

const SERVERS = 'context_servers';

/** What users may add to our entry. One that Zed cannot read stops all its servers from starting. */
const USER_FIELDS = [
  ['enabled', 'true or false', Schema.Boolean],
  ['env', 'an object of strings', Schema.NullOr(Schema.Record(Schema.String, Schema.String))],
  ['timeout', 'a whole number of seconds', Schema.NullOr(Schema.Natural)],
] as const;

/** Zed tells the kinds of server apart by their fields. */
const OTHER_KINDS = ['url', 'settings'];

/** Refuses an entry of ours that could be corrected only by guessing at what the user meant. */
function checkEntry(json: JsonReader): void {
  for (const [name, wanted, schema] of USER_FIELDS) {
    const path = [SERVERS, MCP_NAME, name];
    const value = json.get(path);
    if (value === undefined || Schema.is(schema)(value)) continue;
    json.reject(path, `"${name}" should be ${wanted}.`, 'Correct it or take it out.');
  }
  for (const name of OTHER_KINDS) {
    const path = [SERVERS, MCP_NAME, name];
    if (json.get(path) === undefined) continue;
    const problem = `Our entry has both "command" and "${name}", which are for different kinds of server.`;
    json.reject(path, problem, 'Take one of the two out.');
  }
}

function server({ machine, folder, files }: PartContext): Part {
  const path = joinOn(machine, folder, 'settings.json');
  const file: JsonFile = { path, syntax: 'jsonc', publish: 'claim' };
  // `remote` would start the server on the remote host, where there is no pet.
  const entry = mcpEntry({ file, at: [SERVERS], strips: ['remote'] });
  return {
    ...entry,
    inspect: (context) =>
      Effect.tap(entry.inspect(context), ({ status }) =>
        status === 'conflict' ? Effect.void : files.readJson(file, checkEntry),
      ),
  };
}

export const zed: Integration = defineIntegration({
  id: 'zed',
  name: 'Zed',
  summary: "Lets Zed's agent speak and react through the pet.",
  folder: ({ machine }) => zedFolder(machine),
  parts: (context) => [server(context)],
  afterConnecting: 'Zed starts the server whenever a project is open.',
  runtime: {
    through: 'mcp',
    mcpClient: /^zed\b/i,
    bundles: [MCP_BUNDLE.file],
    reports: [],
    limits: 'It has no hooks, so the pet shows only what the model chooses to say.',
    tested: '0.226.4',
  },
});
