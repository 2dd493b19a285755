import type { Pairing } from '@open-pets/protocol';
import { type Answer, call } from '../call.ts';
import { defineCommand, subcommandsOf, withExamples } from '../define-command.ts';
import { type Output, printJson, printResult } from '../output.ts';
import { type EnableOptions, getConsent, parseBind, parsePort } from '../remote/enable.ts';
import { listWords, listenerWords, pairingWords } from '../remote/words.ts';

const ENABLE_EXAMPLE = 'openpets remote enable --bind 127.0.0.1 --port 37645 --yes';
const PAIR_EXAMPLE = 'openpets remote pair "build server" --say';
const EXAMPLE_ID = '3f2b8c1e-5d47-4a09-9b6e-7c1d0e8a2f54';

async function showPairing({ result }: Answer<Pairing>, { json }: Output): Promise<void> {
  const { endpoint, clientId, token } = result;
  if (json) return printJson({ endpoint, clientId, token });
  console.log(pairingWords(result));
  // A token is of no use while nothing listens.
  console.log(listenerWords(await call('remote.list', {})));
}

export default defineCommand('remote', (remote) => {
  withExamples(remote, ENABLE_EXAMPLE, PAIR_EXAMPLE, 'openpets remote list');
  const subcommand = subcommandsOf(remote);

  subcommand('enable', 'Listen for paired clients', ENABLE_EXAMPLE)
    .option('--bind <ip>', 'the address to listen on', parseBind, '127.0.0.1')
    .requiredOption('--port <number>', 'the port to listen on', parsePort)
    .option('-y, --yes', 'do not ask first')
    .option('--allow-unencrypted', 'accept that traffic beyond loopback is not encrypted')
    .action(async (options: EnableOptions) => {
      await getConsent(options);
      const { bind, port } = options;
      const answer = await call('remote.enable', {
        bind,
        port,
        acknowledgeUnencrypted: true,
      });
      const isFirst = answer.result.clients.length === 0;
      const next = isFirst ? '\nNext, run "openpets remote pair NAME".' : '';
      printResult(options, answer.result, listenerWords(answer) + next);
    });

  subcommand('disable', 'Stop listening, and keep the pairings', 'openpets remote disable').action(
    async (output: Output) => {
      const answer = await call('remote.disable', {});
      printResult(output, answer.result, listenerWords(answer));
    },
  );

  subcommand('pair <name>', 'Pair a client, and print its token once', PAIR_EXAMPLE)
    .option('--say', 'let it make the pet speak, as well as react')
    .action(async (name: string, options: Output & { say?: boolean }) => {
      await showPairing(await call('remote.pair', { name, canSay: !!options.say }), options);
    });

  subcommand('list', 'Show the listener and the paired clients', 'openpets remote list').action(
    async (output: Output) => {
      const answer = await call('remote.list', {});
      printResult(output, answer.result, await listWords(answer));
    },
  );

  subcommand(
    'rotate <id>',
    'Give a client a new token; the old one stops working',
    `openpets remote rotate ${EXAMPLE_ID}`,
  ).action(async (clientId: string, output: Output) => {
    await showPairing(await call('remote.rotate', { clientId }), output);
  });

  subcommand('revoke <id>', 'Unpair a client', `openpets remote revoke ${EXAMPLE_ID}`).action(
    async (clientId: string, output: Output) => {
      const answer = await call('remote.revoke', { clientId });
      printResult(output, answer.result, 'Revoked. Its token no longer works.');
    },
  );
});
