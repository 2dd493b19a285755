import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
} from '@modelcontextprotocol/sdk/types.js';
import { projectName } from '@open-pets/agent-events';
import { type Client, createLeaseKeeper } from '@open-pets/client';
import { VERSION } from '@open-pets/protocol';
import { agentOfClient } from './client-names.ts';
import type { Pet } from './status.ts';
import { TOOLS } from './tools.ts';

/** The handshake goes first, because the agent waits for it. It also names the client. */
const LEASE_DELAY_MS = 50;

const INSTRUCTIONS =
  'The user has a desktop pet. Use these tools sparingly, for a short word on a longer task. ' +
  'If a call fails, carry on without it.';

export interface ServerOptions {
  client: Client;
  agent?: string;
  /** The agent's own process: the host joins our lease to its session by this. */
  agentPid?: number;
  folder?: string;
  pet?: string;
  /** For a check of the connection, which must put no pet on stage. */
  withoutLease?: boolean;
}

export interface PetServer {
  server: Server;
  /** Lets the calls under way finish, and releases every lease. */
  finish(): Promise<void>;
}

/** The SDK's low-level server: its high-level one is too slow to start for an editor's every project. */
export function createServer(options: ServerOptions): PetServer {
  const { client, agentPid, folder } = options;
  const leases = createLeaseKeeper(client);
  const pet: Pet = { client, leases, configuredPetId: options.pet };
  const server = new Server(
    { name: 'open-pets', title: 'OpenPets', version: VERSION },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );

  let leasedAs: string | undefined;
  function holdLease(): void {
    const id = options.agent ?? agentOfClient(server.getClientVersion()?.name);
    if (id === leasedAs || options.withoutLease) return;
    leasedAs = id;
    const agent = { id, pid: agentPid, project: projectName(folder) };
    leases.hold({ requestedPetId: options.pet, agent });
  }

  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: TOOLS.map((tool) => tool.describe()),
  }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
    const tool = TOOLS.find(({ name }) => name === params.name);
    if (!tool) throw new McpError(ErrorCode.InvalidParams, 'There is no such tool.');
    // The handshake may have come after the first lease, or this call before it.
    holdLease();
    return tool.call(pet, params.arguments);
  });

  setTimeout(holdLease, LEASE_DELAY_MS).unref();
  return { server, finish: leases.close };
}
