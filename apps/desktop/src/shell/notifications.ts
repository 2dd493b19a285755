import type { SessionRow } from '@open-pets/protocol';
import { Notification } from 'electron';
import { notificationBody } from '../decisions/system.ts';
import { iconPath } from './files.ts';

interface Notice {
  title: string;
  body: string;
  sessionId?: string;
  tone?: string;
}

/** The system's notifications: at most one for each session, and one about anything else. */
export class Notifications {
  /** Holding them also keeps their click handlers from being collected. */
  readonly #shown = new Map<string | undefined, { notification: Notification; isWait: boolean }>();

  constructor(private readonly jump: (sessionId: string) => void) {}

  show({ title, body, sessionId, tone }: Notice): void {
    if (!Notification.isSupported()) return;
    // The pet's page plays our own sound, when the user wants one.
    const notification = new Notification({
      title,
      body: notificationBody(body, process.platform),
      icon: iconPath('icon'),
      silent: true,
    });
    if (sessionId) notification.on('click', () => this.jump(sessionId));
    this.#shown.get(sessionId)?.notification.close();
    this.#shown.set(sessionId, { notification, isWait: tone === 'waiting' });
    notification.show();
  }

  /** Takes back "needs you" once it is no longer true, and forgets sessions that have left. */
  follow(sessions: readonly SessionRow[]): void {
    for (const [id, { notification, isWait }] of this.#shown) {
      const state = sessions.find((row) => row.id === id)?.state;
      const isOver = isWait ? state !== 'waiting' : state === undefined;
      if (id === undefined || !isOver) continue;
      if (isWait) notification.close();
      this.#shown.delete(id);
    }
  }
}
