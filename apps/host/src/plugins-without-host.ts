// What `openpets plugin` can do while the host is stopped. It is a bundle of its own, so that no
// other command has to load every integration.
import { companionHandlers, companionsWithoutHost } from '@open-pets/companions/without-host';
import { Integrations, addedIntegrationHandlers } from '@open-pets/host';
import type { HandlerRunner } from '@open-pets/protocol';
import { builtInIntegrations } from '@open-pets/registry';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { handlerRunner } from './handler-runner.ts';

export const runHandler: HandlerRunner = handlerRunner(
  Effect.all([companionHandlers, addedIntegrationHandlers]),
  Layer.mergeAll(companionsWithoutHost, Integrations.layer),
  builtInIntegrations,
);
