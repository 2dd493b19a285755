import { type Ref, ref, watch } from 'vue';
import { useHost } from '../host/store.ts';
import { chime } from './chime.ts';
import { soundUnlocked } from './permissions.ts';
import { useNotifications } from './use-notifications.ts';

/**
 * True in exactly one of the browser's live pages, by way of a lock that they queue for. A page
 * that may play sound takes the lock from one that may not.
 */
function useSpeakerRole(): Ref<boolean> {
  const host = useHost();
  const isSpeaker = ref(false);
  const timesOusted = ref(0);

  watch(
    [() => host.current, soundUnlocked, timesOusted],
    ([live, unlocked, ousted], [, , oustedBefore], onCleanup) => {
      if (!live) return;
      const turn = new AbortController();
      const { signal } = turn;
      const ended = new Promise((end) => signal.addEventListener('abort', end));
      onCleanup(() => {
        isSpeaker.value = false;
        turn.abort();
      });
      // A page that has just lost the lock queues again, or two pages would take it back and forth.
      const steal = unlocked && ousted === oustedBefore;
      navigator.locks
        .request('openpets-alerts', steal ? { steal } : { signal }, () => {
          if (!signal.aborted) isSpeaker.value = true;
          return ended;
        })
        .catch(() => {
          if (!signal.aborted) timesOusted.value += 1;
        });
    },
  );
  return isSpeaker;
}

/** Turns the host's alerts into notifications and sounds, once however many pages are open. */
export function useBrowserAlerts(): void {
  const host = useHost();
  const isSpeaker = useSpeakerRole();
  const notify = useNotifications();

  host.onSignal((signal) => {
    if (signal.kind !== 'alert' || !isSpeaker.value) return;
    if (signal.sound) chime(signal.tone);
    if (signal.notify) notify(signal);
  });
}
