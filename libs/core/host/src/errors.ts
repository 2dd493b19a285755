import type { HostErrorCode } from '@open-pets/protocol';
import * as Data from 'effect/Data';
import type * as Effect from 'effect/Effect';

/** A refusal that goes back to the caller as it is. */
export class HostError extends Data.TaggedError('HostError')<{
  code: HostErrorCode;
  message: string;
}> {}

/** Work that the host may refuse. */
export type Refusable<Value> = Effect.Effect<Value, HostError>;

const withCode =
  (code: HostErrorCode) =>
  (message: string): HostError =>
    new HostError({ code, message });

export const invalidParams = withCode('invalid_params');
export const limitReached = withCode('limit_reached');
export const requestFailed = withCode('request_failed');

/** The host could not start. The message says what to do. */
export class StartError extends Data.TaggedError('StartError')<{ message: string }> {}

/** A live host already holds the discovery file at `discoveryPath`. */
export class AlreadyRunning extends Data.TaggedError('AlreadyRunning')<{ discoveryPath: string }> {}

/** A system error's code, such as ENOSPC: enough to act on, and free of paths. */
export function codeOf(cause: unknown): string {
  return (cause as NodeJS.ErrnoException | undefined)?.code ?? 'unknown error';
}
