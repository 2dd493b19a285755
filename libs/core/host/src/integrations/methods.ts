import { randomUUID } from 'node:crypto';
import { isAbsolute } from 'node:path';
import type { Integration, Setup } from '@open-pets/integration-sdk';
import {
  type Examined,
  type Prepared,
  type Request,
  attempt,
  commit,
  examine,
  examineAll,
  findIntegration,
  prepare,
  profileRequest,
  recoverInterrupted,
  requestOf,
  setProgram,
  toCard,
} from '@open-pets/integration-sdk/manage';
import type { IntegrationCard, ParamsOf } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import type { SomeHandlers } from '../router.ts';
import { LastHeard } from '../sessions/last-heard.ts';
import { View } from '../view.ts';
import { Integrations } from '../roster.ts';
import { addedIntegrationHandlers } from './added.ts';
import { answering, refusal } from './answers.ts';

/** Previews that were never confirmed hold copies of config files, so few are kept. */
const MAX_OPEN_PLANS = 16;

export const integrationHandlers = Effect.gen(function* () {
  const view = yield* View;
  const lastHeard = yield* LastHeard;
  const { installation, reload } = yield* Integrations;
  const plans = new Map<string, Prepared>();

  const find = (id: string): Setup<Integration> =>
    Effect.flatMap(reload, (roster) => findIntegration(roster, id));

  const cardFrom = (examined: Examined): IntegrationCard =>
    toCard(examined, lastHeard.times()[examined.integration.id]);

  const cardOf = (integration: Integration, request?: Request): Effect.Effect<IntegrationCard> =>
    Effect.map(examine(installation, integration, request), cardFrom);

  const list = Effect.fnUntraced(function* () {
    const { integrations } = yield* reload;
    const rows = yield* examineAll(installation, integrations, { global: true, deep: false });
    return { integrations: rows.map(cardFrom) };
  });

  const preview = Effect.fnUntraced(function* (params: ParamsOf<'integrations.preview'>) {
    const { id, profile, action, petId, mode, force } = params;
    const integration = yield* find(id);
    const recovered = yield* recoverInterrupted(installation);
    view.setProblem('recovery');
    const place = yield* attempt(() => profileRequest(installation, integration, profile));
    const request = { ...place, pet: petId, mode, force };
    const prepared = yield* prepare(installation, integration, action, request);

    const planId = randomUUID();
    plans.set(planId, prepared);
    for (const old of [...plans.keys()].slice(0, -MAX_OPEN_PLANS)) plans.delete(old);
    return { planId, steps: prepared.steps, notices: [...recovered, ...prepared.plan.notices] };
  });

  const apply = Effect.fnUntraced(function* ({ planId }: { planId: string }) {
    const prepared = plans.get(planId);
    if (!prepared) return yield* refusal('That preview is no longer open.', 'Preview it again.');
    plans.delete(planId);
    // A page that closes now must not cut the transaction short.
    const applied = yield* Effect.uninterruptible(commit(prepared, { followSymlinks: true }));
    const notices = [...new Set([...prepared.plan.notices, ...applied.notices])];
    return { card: yield* cardOf(prepared.integration, requestOf(prepared)), notices };
  });

  const saveProgram = Effect.fnUntraced(function* ({
    id,
    path,
  }: ParamsOf<'integrations.set-program'>) {
    const integration = yield* find(id);
    if (!integration.program)
      return yield* refusal(`${integration.name} runs no command.`, 'It needs no path.');
    if (path && !isAbsolute(path))
      return yield* refusal('That path is relative.', 'Give the full one.');
    yield* setProgram(installation, integration, path);
    return { card: yield* cardOf(integration) };
  });

  return {
    'integrations.list': answering(list),
    'integrations.preview': answering(preview),
    'integrations.apply': answering(apply),
    'integrations.set-program': answering(saveProgram),
    ...(yield* addedIntegrationHandlers),
  } satisfies SomeHandlers;
});
