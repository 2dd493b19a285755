import type { MethodName, ParamsOf, Reply, ResultOf } from '@open-pets/protocol';
import { METHODS } from '@open-pets/protocol/table';
import * as Context from 'effect/Context';
import * as Effect from 'effect/Effect';
import * as Layer from 'effect/Layer';
import * as Schema from 'effect/Schema';
import { HostError, invalidParams } from './errors.ts';

const MAX_ERROR_LENGTH = 300;

/** A file that pages may fetch from `/api/files/<kind>/<id>`. */
export interface ServedFile {
  contentType: string;
  bytes: Uint8Array;
}

type Handler<Name extends MethodName> = (
  params: ParamsOf<Name>,
) => Effect.Effect<keyof ResultOf<Name> extends never ? unknown : ResultOf<Name>, HostError>;

/** A handler for every row of the method table. Its params have passed that row's schema. */
export type Handlers = { [Name in MethodName]: Handler<Name> };

/** What one part of the host, or one feature, answers. */
export type SomeHandlers = Partial<Handlers>;

type CheckedHandler = (params: unknown) => Effect.Effect<unknown, HostError>;
type FileSource = (id: string) => Effect.Effect<ServedFile, HostError>;

interface RouterService {
  /** Adds methods to the socket and the pages' API. */
  serve(handlers: SomeHandlers): void;
  files(kind: string, source: FileSource): void;
  /** Runs a method for a caller that is already trusted. It always answers. */
  dispatch(id: string | null, method: string, params: unknown): Effect.Effect<Reply>;
  file(kind: string, id: string): Effect.Effect<ServedFile, HostError>;
}

export function failure(
  id: string | null,
  { code, message }: Pick<HostError, 'code' | 'message'>,
): Reply {
  return { id, ok: false, error: { code, message } };
}

const unknownMethod = Effect.fail(
  new HostError({ code: 'unknown_method', message: 'This host has no such method.' }),
);

const asInvalidParams = ({ message }: Error): HostError =>
  invalidParams(message.slice(0, MAX_ERROR_LENGTH));

function asDeclared(name: MethodName, handler: CheckedHandler): CheckedHandler {
  const decode = Schema.decodeUnknownEffect(METHODS[name].params as Schema.Codec<unknown>);
  const answer: CheckedHandler = METHODS[name].hasResult
    ? handler
    : (params) => Effect.as(handler(params), {});
  return (params) => Effect.flatMap(Effect.mapError(decode(params), asInvalidParams), answer);
}

function makeRouter(): RouterService {
  const handlers = new Map<string, CheckedHandler>();
  const fileSources = new Map<string, FileSource>();

  return {
    serve(added) {
      for (const [name, handler] of Object.entries(added) as [MethodName, CheckedHandler][]) {
        handlers.set(name, asDeclared(name, handler));
      }
    },
    files: (kind, source) => void fileSources.set(kind, source),
    file: (kind, id) => fileSources.get(kind)?.(id) ?? unknownMethod,
    dispatch: (id, method, params) =>
      Effect.suspend(() => handlers.get(method)?.(params ?? {}) ?? unknownMethod).pipe(
        Effect.match({
          onSuccess: (result): Reply => ({ id, ok: true, result }),
          onFailure: (error) => failure(id, error),
        }),
        Effect.catchDefect((defect) => {
          const message = 'OpenPets hit an error of its own. Its terminal has the details.';
          return Effect.as(
            Effect.logError(defect),
            failure(id, { code: 'internal_error', message }),
          );
        }),
      ),
  };
}

export class Router extends Context.Service<Router, RouterService>()('Router') {
  static readonly layer = Layer.sync(Router, makeRouter);
}
