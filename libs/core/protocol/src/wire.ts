// Imported by name, so that bundles hold this one field and not the whole manifest.
import { version } from '../package.json';

/** The version that every OpenPets package shares. */
export const VERSION: string = version;

export const PROTOCOL = 'openpets-ipc';
export const PROTOCOL_VERSION = 1;
export const MAX_REQUEST_BYTES = 16_384;

/** What the host writes to the discovery file. */
export interface Discovery {
  protocol: typeof PROTOCOL;
  protocolVersion: typeof PROTOCOL_VERSION;
  endpoint: string;
  token: string;
  appVersion: string;
  pid: number;
  platform: string;
}

export type HostErrorCode =
  | 'invalid_request'
  | 'invalid_version'
  | 'invalid_token'
  | 'unknown_method'
  | 'invalid_params'
  | 'unknown_lease'
  | 'install_failed'
  | 'limit_reached'
  | 'request_failed'
  | 'internal_error';

export type Reply<Result = unknown> =
  | { id: string | null; ok: true; result: Result }
  | { id: string | null; ok: false; error: { code: string; message: string } };

/** No params, or a result with nothing to say. */
export type Empty = Record<never, never>;
