import { watch } from 'vue';
import { useHost } from './store.ts';

/**
 * A browser allows six connections to a host, and each tab's stream takes one, so forgotten tabs
 * would lock out a new one. Of a page's tabs that nobody is looking at, only one keeps its stream.
 */
export function useStandby(inSight: () => boolean): void {
  const host = useHost();
  const lock = `openpets-stream ${location.pathname}`;

  watch(
    () => host.connection === 'live' && !inSight(),
    (outOfSight, _previous, onCleanup) => {
      if (!outOfSight) return;
      const turn = new AbortController();
      const ended = new Promise((end) => turn.signal.addEventListener('abort', end));
      onCleanup(() => {
        turn.abort();
        host.onStandby = false;
      });

      function takeOver(): Promise<unknown> {
        host.onStandby = false;
        return ended;
      }

      void navigator.locks.request(lock, { ifAvailable: true }, (granted) => {
        if (granted || turn.signal.aborted) return ended;
        host.onStandby = true;
        // It is refused only when the tab comes back into sight first.
        return navigator.locks
          .request(lock, { signal: turn.signal }, takeOver)
          .catch(() => undefined);
      });
    },
  );
}
