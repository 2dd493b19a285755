// The first script in each plugin's sandbox. It takes the bridge out of the plugin's reach, and
// leaves the guest where the host fetches it.
import type { Bridge } from '../bridge.ts';
import { createGuest } from './guest.ts';
import { installIntl } from './intl.ts';

const scope = globalThis as { bridge?: Bridge };
const guest = createGuest(scope.bridge as Bridge);
delete scope.bridge;

installIntl(guest.link);
const { log } = guest.ctx;
Object.assign(scope, guest.globals, { guest, console: { ...log, log: log.info } });
