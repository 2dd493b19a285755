import { cleanLabel } from '@open-pets/agent-events';
import {
  type PairedClient,
  type Pairing,
  type RemoteView,
  durationWords,
} from '@open-pets/protocol';
import type { Answer } from '../call.ts';
import { table } from '../table.ts';

export function listenerWords({ result, hostRunning }: Answer<RemoteView>): string {
  const { enabled, bind, port, problem } = result;
  if (problem) return problem;
  if (!enabled) {
    const address = port ? `--bind ${bind} --port ${port}` : '--port 37645';
    return `Remote control is off. "openpets remote enable ${address}" turns it on.`;
  }
  return hostRunning
    ? `Remote control is listening on ${bind}:${port}.`
    : `Remote control will listen on ${bind}:${port} once you run "openpets start".`;
}

function cells({ clientId, name, canSay, lastSeenAt }: PairedClient): string[] {
  const seen = lastSeenAt === undefined ? 'never' : `${durationWords(Date.now() - lastSeenAt)} ago`;
  return [cleanLabel(name), canSay ? 'react, say' : 'react', seen, clientId];
}

export async function listWords(answer: Answer<RemoteView>): Promise<string> {
  const { clients } = answer.result;
  const paired =
    clients.length === 0
      ? 'No client is paired. "openpets remote pair NAME" adds one.'
      : await table([['NAME', 'MAY', 'SEEN', 'ID'], ...clients.map(cells)]);
  return `${listenerWords(answer)}\n\n${paired}`;
}

export function pairingWords({ sshCommand, environment }: Pairing): string {
  const tunnel = sshCommand ? ['Open the tunnel from this machine:', '', sshCommand, ''] : [];
  return [
    ...tunnel,
    "On the agent's machine, set these before you start the agent:",
    '',
    environment,
    '',
    'The token is shown only this once.',
  ].join('\n');
}
