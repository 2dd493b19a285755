import { type Client, createClient } from '@open-pets/client';
import { type Follower, followHost } from '@open-pets/client/follow';
import { defineCommand, withExamples } from '../define-command.ts';
import { jsonStream, summaryStream } from '../watch/streams.ts';

async function chooseView(client: Client, json: boolean | undefined): Promise<Follower> {
  if (json) return jsonStream();
  if (!process.stdout.isTTY || process.env.TERM === 'dumb') return summaryStream();
  return (await import('../watch/live.ts')).liveView(client);
}

export default defineCommand('watch', (command) =>
  withExamples(command, 'openpets watch', 'openpets watch --json')
    .option('--json', 'print one line of JSON now, and another for each change')
    .action(async ({ json }: { json?: boolean }) => {
      // Exit through `process.exit`, because the terminal is restored only then.
      for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) {
        process.on(name, () => process.exit());
      }
      const client = createClient({ localOnly: true });
      await followHost(client, await chooseView(client, json));
    }),
);
