// The program that a link starts on the far machine. Its standard streams are the link.
import { fileURLToPath } from 'node:url';
import { HostConfig } from '@open-pets/host';
import { runRelay } from '@open-pets/links/relay';
import { thisMachine } from '@open-pets/protocol/paths';
import { builtInIntegrations } from '@open-pets/registry';
import { terminalHandlers, terminalsLayer } from '@open-pets/terminals';
import * as Effect from 'effect/Effect';

// Anything else on the standard output would end the link.
globalThis.console = new console.Console(process.stderr);

void runRelay(terminalsLayer, terminalHandlers).pipe(
  Effect.provideService(HostConfig, {
    machine: thisMachine(),
    dist: fileURLToPath(new URL('.', import.meta.url)),
    integrations: builtInIntegrations,
  }),
  Effect.match({
    onSuccess: () => process.exit(0),
    onFailure: ({ message }) => process.stderr.write(`${message}\n`, () => process.exit(1)),
  }),
  Effect.runPromise,
);
