import { useTicker } from '../surface/use-ticker.ts';
import { call } from './api.ts';
import { useHost } from './store.ts';

const CHECK_EVERY_MS = 15_000;
const PATIENCE_MS = 10_000;

/**
 * A frozen host keeps its stream open and says nothing, just like a quiet one. So while the page
 * claims that an agent is working or waiting, it asks now and then. At rest it asks nothing.
 */
export function useWatchdog(): void {
  const host = useHost();
  const claimsActivity = (): boolean =>
    host.connection === 'live' &&
    host.view.sessions.some(({ state }) => state === 'busy' || state === 'waiting');

  useTicker(claimsActivity, (active) => {
    if (!active) return undefined;
    call('hello', {}, AbortSignal.timeout(PATIENCE_MS)).catch(host.hangUp);
    return Date.now() + CHECK_EVERY_MS;
  });
}
