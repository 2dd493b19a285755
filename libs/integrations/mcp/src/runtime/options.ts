import { parseArgs } from 'node:util';
import { AGENT_ID_PATTERN } from '@open-pets/protocol';

export const HELP = `Usage: openpets mcp [options]

Run the MCP server on standard input and output. An MCP client starts it.

Options:
  --agent <id>  the agent to list it under (default: from the client's name, else "mcp")
  --pet <id>    use this pet; not in remote mode
  --version     print the version
  -h, --help    print this help

Example:
  openpets mcp --agent zed --pet otus`;

export interface Options {
  agent?: string;
  pet?: string;
  help?: boolean;
  version?: boolean;
}

/** Throws, with the reason, for a command line that is wrong. */
export function parseOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      agent: { type: 'string' },
      pet: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  if (values.agent !== undefined && !AGENT_ID_PATTERN.test(values.agent)) {
    throw new Error('--agent takes an id of lower-case letters, digits and dashes, such as "zed".');
  }
  // A pet that is merely not installed is no error: the default pet stands in.
  if (values.pet !== undefined && !/^[^/\\\p{Cc}]{1,128}$/u.test(values.pet)) {
    throw new Error('--pet takes the id of a pet. "openpets pets" lists them.');
  }
  return values;
}
