import type { SessionRow } from '@open-pets/protocol';
import { Notification } from 'electron';
import { notificationBody } from '../decisions/system.ts';
import type { Words } from '../decisions/words.ts';
import { iconPath } from './files.ts';

interface Notice {
  title: string;
  body: string;
  sessionId?: string;
  tone?: string;
}

interface NotificationsOwner {
  t: Words;
  jump(sessionId: string): void;
  tellAtPet(text: string): void;
}

/** The system's notifications: at most one for each session, and one about anything else. */
export class Notifications {
  /** Holding them also keeps their click handlers from being collected. */
  readonly #shown = new Map<string | undefined, { notification: Notification; isWait: boolean }>();

  #hasToldOfRefusal = false;

  constructor(private readonly owner: NotificationsOwner) {}

  show(notice: Notice): void {
    const { title, body, sessionId, tone } = notice;
    if (!Notification.isSupported()) return this.#refused(notice);
    // The pet's page plays our own sound, when the user wants one.
    const notification = new Notification({
      title,
      body: notificationBody(body, process.platform),
      icon: iconPath('icon'),
      silent: true,
    });
    notification.on('failed', () => this.#refused(notice));
    if (sessionId) notification.on('click', () => this.owner.jump(sessionId));
    this.#shown.get(sessionId)?.notification.close();
    this.#shown.set(sessionId, { notification, isWait: tone === 'waiting' });
    notification.show();
  }

  /**
   * macOS refuses an unsigned app's notifications, and Linux may run no daemon for them. The pet
   * shows a session's state anyway, so for an alert it only says, once, that the system refused.
   */
  #refused({ body, sessionId }: Notice): void {
    if (!sessionId) return this.owner.tellAtPet(body);
    if (!this.#hasToldOfRefusal) this.owner.tellAtPet(this.owner.t('tray.noNotifications'));
    this.#hasToldOfRefusal = true;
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
