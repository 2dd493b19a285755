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
  readonly #shown = new Map<string | undefined, { notification: Notification; tone?: string }>();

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
    this.#shown.set(sessionId, { notification, tone });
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

  /**
   * Takes back a session's notification once its row shows another state, or has gone. A daemon that
   * holds a pile of them answers slowly, and on Linux the whole shell waits for each answer.
   */
  follow(sessions: readonly SessionRow[]): void {
    for (const [id, { notification, tone }] of this.#shown) {
      if (id === undefined || sessions.some((row) => row.id === id && row.state === tone)) continue;
      notification.close();
      this.#shown.delete(id);
    }
  }
}
