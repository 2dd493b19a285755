import type { MethodName, ParamsOf, ResultOf } from '@open-pets/protocol';

export interface CallOptions {
  /** For connecting and the reply together. */
  timeoutMs?: number;
  /** Lets the process exit while the call is under way. */
  unref?: boolean;
  /** Hangs up. */
  signal?: AbortSignal;
}

/** A way to reach the host. Both calls reject with a `ClientError`. */
export interface Transport {
  readonly kind: 'local' | 'remote';
  call<Name extends MethodName>(
    method: Name,
    params: ParamsOf<Name>,
    options?: CallOptions,
  ): Promise<ResultOf<Name>>;
  /** On this machine it resolves once the request is written, so that a frozen host delays nobody. */
  notify<Name extends MethodName>(
    method: Name,
    params: ParamsOf<Name>,
    options?: CallOptions,
  ): Promise<void>;
}
