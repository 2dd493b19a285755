import { type Client, createClient } from '@open-pets/client';
import { type Follower, followHost } from '@open-pets/client/follow';
import { Option } from 'commander';
import { defineCommand, withExamples } from '../define-command.ts';
import type { AlertOptions } from '../watch/alerts.ts';
import { jsonStream, summaryStream } from '../watch/streams.ts';

interface Options extends AlertOptions {
  json?: boolean;
}

async function chooseView(client: Client, options: Options): Promise<Follower> {
  if (options.json) return jsonStream();
  if (!process.stdout.isTTY || process.env.TERM === 'dumb') return summaryStream();
  return (await import('../watch/live.ts')).liveView(client, options);
}

export default defineCommand('watch', (command) =>
  withExamples(command, 'openpets watch', 'openpets watch --bell --notify', 'openpets watch --json')
    .option('--bell', "ring the terminal's bell for each alert")
    .option('--notify', 'have the terminal show a notification for each alert')
    .addOption(
      new Option('--json', 'print one line of JSON now, and another for each change').conflicts([
        'bell',
        'notify',
      ]),
    )
    .action(async (options: Options) => {
      // Exit through `process.exit`, because the terminal is restored only then.
      for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) {
        process.on(name, () => process.exit());
      }
      const client = createClient({ localOnly: true });
      await followHost(client, await chooseView(client, options));
    }),
);
