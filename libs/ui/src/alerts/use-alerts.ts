import { type Ref, ref, watch } from 'vue';
import { useHost } from '../host/store.ts';
import { jumpTo } from '../sessions/jump.ts';
import { type Alert, chime } from './chime.ts';
import { soundUnlocked } from './permissions.ts';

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

function notify({ title, body, sessionId }: Alert): Notification {
  const notification = new Notification(title, { body, icon: '/icon.svg', silent: true });
  notification.addEventListener('click', () => {
    if (sessionId) void jumpTo(sessionId);
    notification.close();
  });
  return notification;
}

/** Turns the host's alerts into notifications and sounds, once however many pages are open. */
export function useBrowserAlerts(): void {
  const host = useHost();
  const isSpeaker = useSpeakerRole();
  /** The notifications that say "needs you", by session. They go when that stops being true. */
  const waits = new Map<string, Notification>();

  host.onSignal((signal) => {
    if (signal.kind !== 'alert' || !isSpeaker.value) return;
    if (signal.sound) chime(signal.tone);
    if (!signal.notify || globalThis.Notification?.permission !== 'granted') return;
    const notification = notify(signal);
    if (signal.tone === 'waiting' && signal.sessionId) {
      waits.get(signal.sessionId)?.close();
      waits.set(signal.sessionId, notification);
    }
  });

  watch(
    () => host.view.sessions,
    (sessions) => {
      for (const [id, notification] of waits) {
        if (sessions.some((row) => row.id === id && row.state === 'waiting')) continue;
        notification.close();
        waits.delete(id);
      }
    },
  );
}
