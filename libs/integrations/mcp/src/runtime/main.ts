#!/usr/bin/env node
import './zod-settings.ts';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createClient } from '@open-pets/client';
import { VERSION } from '@open-pets/protocol';
import { thisMachine } from '@open-pets/protocol/paths';
import { unlessGone } from '@open-pets/protocol/processes';
import { ancestors } from './ancestors.ts';
import { whenAgentLeaves } from './lifetime.ts';
import { HELP, type Options, parseOptions } from './options.ts';
import { createServer } from './server.ts';

/** How long the last answers may take to leave, for a client that has stopped reading. */
const FLUSH_MS = 200;

function exitOnceFlushed(): void {
  setTimeout(() => process.exit(0), FLUSH_MS);
  setImmediate(() => process.stdout.write('', () => process.exit(0)));
}

function projectFolder(): string | undefined {
  // The agent's folder may have been deleted under it.
  const folder = unlessGone(() => process.cwd());
  // Desktop apps start their servers in the home folder, whose name is the user's.
  return folder === thisMachine().home ? undefined : folder;
}

async function serve({ agent, pet }: Options): Promise<void> {
  const isProbe = Boolean(process.env.OPENPETS_PROBE);
  const client = createClient({ localOnly: isProbe });
  if (pet !== undefined && client.transport === 'remote') {
    throw new Error('Remote mode reaches the default pet only. Leave out --pet.');
  }

  const above = ancestors();
  const agentPid = above.at(-1);
  const { server, finish } = createServer({
    client,
    agent,
    agentPid,
    folder: projectFolder(),
    pet,
    withoutLease: isProbe,
  });

  const leave = (): void => void finish().then(exitOnceFlushed);
  whenAgentLeaves(above, leave);
  server.onclose = leave;
  await server.connect(new StdioServerTransport());
}

function fail(message: string, exitCode: number): void {
  console.error(`openpets mcp: ${message}`);
  process.exitCode = exitCode;
}

function main(args: string[]): void {
  let options: Options;
  try {
    options = parseOptions(args);
  } catch (error) {
    return fail(`${(error as Error).message}\nRun "openpets mcp --help" for its options.`, 2);
  }
  if (options.help) console.log(HELP);
  else if (options.version) console.log(VERSION);
  else serve(options).catch(({ message }: Error) => fail(message, 1));
}

main(process.argv.slice(2));
