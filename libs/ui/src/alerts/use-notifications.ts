import { watch } from 'vue';
import { useHost } from '../host/store.ts';
import { jumpOrShowList } from '../sessions/jump.ts';
import type { Alert } from './chime.ts';

const CARRIED_OVER = 'openpets-waits';

/** Gives a function that shows an alert. One about a session goes when it stops being true. */
export function useNotifications(): (alert: Alert) => void {
  const host = useHost();
  const shown = new Map<string, { alert: Alert; notification: Notification }>();
  const isStillTrue = ({ sessionId, tone }: Alert): boolean =>
    host.view.sessions.some((row) => row.id === sessionId && row.state === tone);
  const isWait = ({ tone }: Alert): boolean => tone === 'waiting';

  function withdraw(isOver: (alert: Alert) => boolean): void {
    for (const [id, { alert, notification }] of shown) {
      if (!isOver(alert)) continue;
      notification.close();
      shown.delete(id);
    }
  }

  function show(alert: Alert): void {
    if (globalThis.Notification?.permission !== 'granted') return;
    const { title, body, sessionId } = alert;
    const notification = new Notification(title, { body, icon: '/icon.svg', silent: true });
    notification.addEventListener('click', () => {
      if (sessionId) void jumpOrShowList(sessionId);
      notification.close();
    });
    if (!sessionId) return;
    withdraw((earlier) => earlier.sessionId === sessionId);
    shown.set(sessionId, { alert, notification });
    notification.addEventListener('close', () => {
      if (shown.get(sessionId)?.notification === notification) shown.delete(sessionId);
    });
  }

  // Only the page that made a notification can take it back. So a page that goes takes back each
  // "needs you", and after a reload the next one puts back those that are still true.
  addEventListener('pagehide', () => {
    const alerts = [...shown.values()].map(({ alert }) => alert).filter(isWait);
    sessionStorage.setItem(CARRIED_OVER, JSON.stringify(alerts));
    withdraw(isWait);
  });
  let carriedOver = JSON.parse(sessionStorage.getItem(CARRIED_OVER) ?? '[]') as Alert[];
  sessionStorage.removeItem(CARRIED_OVER);

  watch(
    () => host.view.sessions,
    () => {
      withdraw((alert) => !isStillTrue(alert));
      const { notificationsEnabled, doNotDisturb } = host.view.settings;
      if (notificationsEnabled && !doNotDisturb) {
        carriedOver.filter(isStillTrue).forEach(show);
      }
      carriedOver = [];
    },
  );
  // On standby a page gets no updates, so it could not take back a "needs you" once that is answered.
  watch(
    () => host.onStandby,
    (standingBy) => standingBy && withdraw(isWait),
  );
  return show;
}
