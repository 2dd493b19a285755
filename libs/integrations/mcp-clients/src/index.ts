import { existsSync } from 'node:fs';
import {
  type Integration,
  MCP_BUNDLE,
  type Machine,
  defineIntegration,
  joinOn,
  mcpEntry,
} from '@open-pets/integration-sdk';
import { CLIENTS, type Client } from './clients.ts';

/** Each folder that exists, since nothing says which of them the installed release reads. */
function foldersInUse(client: Client, machine: Machine): [string, ...string[]] {
  const known = client.folders(machine);
  const [first = known[0], ...others] = known.filter((folder) => existsSync(folder));
  return [first, ...others];
}

function integrationFor(client: Client): Integration {
  const { id, name, syntax, afterConnecting } = client;
  return defineIntegration({
    id,
    name,
    summary: `Lets the assistant in ${name} speak and react through the pet.`,
    folder: ({ machine }) => foldersInUse(client, machine)[0],
    parts: ({ machine }) =>
      foldersInUse(client, machine).map((folder) =>
        mcpEntry({
          file: { path: joinOn(machine, folder, client.file), syntax },
          at: [client.servers],
          entry: (command, args) => ({ ...client.fields, command, args }),
        }),
      ),
    afterConnecting,
    runtime: {
      through: 'mcp',
      mcpClient: client.mcpClient,
      bundles: [MCP_BUNDLE.file],
      reports: [],
      limits: 'The pet shows only what the model chooses to say.',
    },
  });
}

export const mcpClients: readonly Integration[] = CLIENTS.map(integrationFor);
