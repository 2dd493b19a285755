import { addIntegration, forgetIntegration } from '@open-pets/integration-sdk/manage';
import * as Effect from 'effect/Effect';
import { HostConfig } from '../config.ts';
import { Integrations } from '../roster.ts';
import type { SomeHandlers } from '../router.ts';
import { answering, refusal } from './answers.ts';

/** The list of third-party integrations. These need only files, so they also run without a host. */
export const addedIntegrationHandlers = Effect.gen(function* () {
  const { installation, reload } = yield* Integrations;
  const { integrations: builtIn } = yield* HostConfig;

  const add = Effect.fnUntraced(function* ({ folder }: { folder: string }) {
    yield* addIntegration(installation, builtIn, folder);
    yield* reload;
  });

  const forget = Effect.fnUntraced(function* ({ id }: { id: string }) {
    if (!(yield* forgetIntegration(installation, yield* reload, id))) {
      return yield* refusal('No added integration has that id.', 'Run: openpets plugin list');
    }
    yield* reload;
  });

  return {
    'integrations.add': answering(add),
    'integrations.forget': answering(forget),
    'integrations.added': () => Effect.map(reload, ({ added }) => ({ integrations: added })),
  } satisfies SomeHandlers;
});
