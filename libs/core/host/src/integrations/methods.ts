import { randomUUID } from 'node:crypto';
import { isAbsolute } from 'node:path';
import type { Integration, Setup } from '@open-pets/integration-sdk';
import {
  type Prepared,
  RequestError,
  commit,
  examine,
  findIntegration,
  forgetIntegration,
  prepare,
  recoverInterrupted,
  setProgram,
  toCard,
} from '@open-pets/integration-sdk/manage';
import { COMMAND_MODES, type ResultOf } from '@open-pets/protocol';
import * as Effect from 'effect/Effect';
import * as Schema from 'effect/Schema';
import { HostError } from '../errors.ts';
import { Router } from '../router.ts';
import { NoParams, shortText } from '../schemas.ts';
import { View } from '../view.ts';
import { Integrations } from '../roster.ts';

/** Previews that were never confirmed hold copies of config files, so few are kept. */
const MAX_OPEN_PLANS = 16;

const Id = shortText(80);

const PreviewParams = Schema.Struct({
  id: Id,
  action: Schema.Literals(['connect', 'remove']),
  petId: Schema.optional(shortText(128)),
  mode: Schema.optional(Schema.Literals(COMMAND_MODES)),
  force: Schema.optional(Schema.Boolean),
});

const ProgramParams = Schema.Struct({ id: Id, path: shortText(4096) });

function refusal(message: string, remedy: string): Setup<never> {
  return Effect.fail(new RequestError({ message, remedy }));
}

function answering<Params, Result>(
  handler: (params: Params) => Setup<Result>,
): (params: Params) => Effect.Effect<Result, HostError> {
  return (params) =>
    Effect.mapError(handler(params), (failure) => {
      const code = failure instanceof RequestError ? 'invalid_params' : 'request_failed';
      return new HostError({ code, message: `${failure.message} ${failure.remedy}` });
    });
}

export const integrationMethods = Effect.gen(function* () {
  const router = yield* Router;
  const view = yield* View;
  const { installation, reload } = yield* Integrations;
  const plans = new Map<string, Prepared>();

  const find = (id: string): Setup<Integration> =>
    Effect.flatMap(reload, (roster) => findIntegration(roster, id));

  const cardOf = Effect.fnUntraced(function* (integration: Integration) {
    const examined = yield* examine(installation, integration);
    const reply = yield* router.dispatch(null, 'sessions.heard', {});
    const heard = reply.ok ? (reply.result as ResultOf<'sessions.heard'>) : undefined;
    return toCard(examined, heard?.lastEventAt[integration.id]);
  });

  const list = Effect.fnUntraced(function* () {
    const { integrations } = yield* reload;
    return {
      integrations: yield* Effect.forEach(integrations, cardOf, { concurrency: 'unbounded' }),
    };
  });

  const preview = Effect.fnUntraced(function* (params: typeof PreviewParams.Type) {
    const { id, action, petId, mode, force } = params;
    const integration = yield* find(id);
    const recovered = yield* recoverInterrupted(installation);
    view.setProblem('recovery');
    const request = { global: true, pet: petId, mode, force };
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
    return { card: yield* cardOf(prepared.integration), notices };
  });

  const saveProgram = Effect.fnUntraced(function* ({ id, path }: typeof ProgramParams.Type) {
    const integration = yield* find(id);
    if (!integration.program)
      return yield* refusal(`${integration.name} runs no command.`, 'It needs no path.');
    if (path && !isAbsolute(path))
      return yield* refusal('That path is relative.', 'Give the full one.');
    yield* setProgram(installation, integration, path);
    return { card: yield* cardOf(integration) };
  });

  const forget = Effect.fnUntraced(function* ({ id }: { id: string }) {
    if (!(yield* forgetIntegration(installation, yield* reload, id))) {
      return yield* refusal('No added integration has that id.', 'Run: openpets plugin list');
    }
    yield* reload;
    return {};
  });

  router.method('integrations.list', NoParams, list);
  router.method('integrations.preview', PreviewParams, answering(preview));
  router.method('integrations.apply', Schema.Struct({ planId: Id }), answering(apply));
  router.method('integrations.set-program', ProgramParams, answering(saveProgram));
  router.method('integrations.forget', Schema.Struct({ id: Id }), answering(forget));
  router.method('integrations.added', NoParams, () =>
    Effect.map(reload, ({ added }) => ({ integrations: added })),
  );
});
