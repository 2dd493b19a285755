// The method table. It loads Effect, so light code takes only its types, from the package's index.
import { HOST_METHODS } from './host.ts';
import { INTEGRATION_METHODS } from './integrations.ts';
import { LINK_METHODS } from './links.ts';
import { MOTION_METHODS } from './motion.ts';
import { PET_METHODS } from './pets.ts';
import { PLUGIN_METHODS } from './plugins.ts';
import { REMOTE_METHODS } from './remote.ts';
import { SESSION_METHODS } from './sessions.ts';
import { TERMINAL_METHODS } from './terminals.ts';

export * from './fields.ts';
export { SomeSettings } from './host.ts';
export * from './links.ts';
export { SessionEventSchema, SessionReportSchema } from './sessions.ts';
export { Terminal } from './terminals.ts';

/** Every method of the host, reached over the socket or as `POST /api/call/<name>`. */
export const METHODS = {
  ...HOST_METHODS,
  ...SESSION_METHODS,
  ...TERMINAL_METHODS,
  ...PET_METHODS,
  ...MOTION_METHODS,
  ...INTEGRATION_METHODS,
  ...PLUGIN_METHODS,
  ...LINK_METHODS,
  ...REMOTE_METHODS,
};
