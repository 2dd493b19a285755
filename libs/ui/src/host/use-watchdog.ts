import { watch } from 'vue';
import { call } from './api.ts';
import { useHost } from './store.ts';

const CHECK_EVERY_MS = 15_000;
const PATIENCE_MS = 10_000;

/**
 * A frozen host keeps its stream open and says nothing, just like a quiet one. So the page asks now
 * and then, out of sight too, where its title and its alerts are all that the user has.
 */
export function useWatchdog(): void {
  const host = useHost();
  const check = (): void =>
    void call('hello', {}, AbortSignal.timeout(PATIENCE_MS)).catch(host.hangUp);

  watch(
    () => host.current,
    (isFollowing, _previous, onCleanup) => {
      if (!isFollowing) return;
      const timer = setInterval(check, CHECK_EVERY_MS);
      onCleanup(() => clearInterval(timer));
    },
  );
}
