import type { Integration } from '@open-pets/integration-sdk';
import { type Installation, type Roster, loadRoster } from '@open-pets/integration-sdk/manage';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import { HostConfig } from './config.ts';

interface IntegrationsService {
  installation: Installation;
  /** A built-in or added integration, as last loaded. */
  find(id: string): Integration | undefined;
  /** Picks up integrations that were added, edited or taken off the list. */
  reload: Effect.Effect<Roster>;
}

const makeIntegrations = Effect.gen(function* () {
  const { machine, dist, integrations: builtIn } = yield* HostConfig;
  const installation = { machine, product: dist };
  let known = builtIn;
  const find: IntegrationsService['find'] = (id) => known.find((each) => each.id === id);

  return {
    installation,
    find,
    reload: Effect.tap(loadRoster(installation, builtIn), ({ integrations }) =>
      Effect.sync(() => (known = integrations)),
    ),
  };
});

export class Integrations extends Context.Service<Integrations, IntegrationsService>()(
  'Integrations',
) {
  static readonly layer = Layer.effect(Integrations, makeIntegrations);
}
