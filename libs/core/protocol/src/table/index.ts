// The method table. It loads Effect, so light code takes only its types, from the package's index.
import { HOST_METHODS } from './host.ts';
import { INTEGRATION_METHODS } from './integrations.ts';
import { PET_METHODS } from './pets.ts';
import { PLUGIN_METHODS } from './plugins.ts';
import { REMOTE_METHODS } from './remote.ts';
import { SESSION_METHODS } from './sessions.ts';

export * from './fields.ts';
export { SomeSettings } from './host.ts';
export { SessionEventSchema } from './sessions.ts';

/** Every method of the host, reached over the socket or as `POST /api/call/<name>`. */
export const METHODS = {
  ...HOST_METHODS,
  ...SESSION_METHODS,
  ...PET_METHODS,
  ...INTEGRATION_METHODS,
  ...PLUGIN_METHODS,
  ...REMOTE_METHODS,
};
