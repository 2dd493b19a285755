import { watch } from 'vue';
import { useHost } from '../host/store.ts';
import { jumpOrShowList } from '../sessions/jump.ts';
import type { Alert } from './chime.ts';

const CARRIED_OVER = 'openpets-waits';

/** Gives a function that shows an alert. One that says "needs you" goes when that stops being true. */
export function useNotifications(): (alert: Alert) => void {
  const host = useHost();
  const waits = new Map<string, { alert: Alert; notification: Notification }>();
  const stillWaits = (id?: string): boolean =>
    host.view.sessions.some((row) => row.id === id && row.state === 'waiting');

  function withdraw(id: string): void {
    waits.get(id)?.notification.close();
    waits.delete(id);
  }

  function withdrawAll(): void {
    for (const id of waits.keys()) withdraw(id);
  }

  function show(alert: Alert): void {
    if (globalThis.Notification?.permission !== 'granted') return;
    const { title, body, sessionId, tone } = alert;
    const notification = new Notification(title, { body, icon: '/icon.svg', silent: true });
    notification.addEventListener('click', () => {
      if (sessionId) void jumpOrShowList(sessionId);
      notification.close();
    });
    if (tone !== 'waiting' || !sessionId) return;
    withdraw(sessionId);
    waits.set(sessionId, { alert, notification });
    notification.addEventListener('close', () => {
      if (waits.get(sessionId)?.notification === notification) waits.delete(sessionId);
    });
  }

  // Only the page that made a notification can take it back. So a page that goes does that first,
  // and after a reload the next one puts back those that are still true.
  addEventListener('pagehide', () => {
    const alerts = [...waits.values()].map(({ alert }) => alert);
    sessionStorage.setItem(CARRIED_OVER, JSON.stringify(alerts));
    withdrawAll();
  });
  let carriedOver = JSON.parse(sessionStorage.getItem(CARRIED_OVER) ?? '[]') as Alert[];
  sessionStorage.removeItem(CARRIED_OVER);

  watch(
    () => host.view.sessions,
    () => {
      for (const id of waits.keys()) if (!stillWaits(id)) withdraw(id);
      const { notificationsEnabled, doNotDisturb } = host.view.settings;
      if (notificationsEnabled && !doNotDisturb) {
        carriedOver.filter(({ sessionId }) => stillWaits(sessionId)).forEach(show);
      }
      carriedOver = [];
    },
  );
  // On standby a page would not hear that a need is over.
  watch(
    () => host.onStandby,
    (standingBy) => standingBy && withdrawAll(),
  );
  return show;
}
