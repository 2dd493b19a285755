// Grok records a request for every tool, also for those that a rule or a model approves. Its hook
// announces only those that the user is shown. Their times pair the two, whichever is read first.
import type { Outlet } from '@open-pets/client/follower';
import type { Payload } from '@open-pets/client/hook';

const REQUESTS_KEPT = 64;
/** An announcement whose request has not been found by then is about a file that we do not read. */
const SEARCH_MS = 500;

interface Request {
  actor?: string;
  at: number;
  answeredAt?: number;
  /** The id of its wait, once it has been announced. */
  wait?: string;
}

interface Announcement {
  at: number;
  /** When the search for its request began. */
  since?: number;
}

export class Requests {
  #requests: Request[] = [];
  #announcements: Announcement[] = [];
  #count = 0;

  constructor(private readonly emit: Outlet['emit']) {}

  announce(at: number): void {
    this.#announcements.push({ at });
  }

  /** Takes a record from the `events.jsonl` of the session or, with `actor`, of a subagent. */
  read({ type }: Payload, at: number, actor: string | undefined): void {
    if (type === 'permission_requested') {
      this.#requests = [...this.#requests, { actor, at }].slice(-REQUESTS_KEPT);
    }
    const open = this.#requests.filter((each) => each.actor === actor && !each.answeredAt);
    const answered =
      type === 'turn_ended' ? open : type === 'permission_resolved' ? open.slice(0, 1) : [];
    for (const request of answered) {
      request.answeredAt = at;
      if (request.wait) this.emit({ kind: 'resume', wait: request.wait, actor });
    }
  }

  /** Raises a wait for each announced request that is open. Returns whether any is still looked for. */
  check(now: number, isInTurn: boolean): boolean {
    this.#announcements = this.#announcements.filter((announcement) => {
      if (this.#pair(announcement)) return false;
      if (now - (announcement.since ??= now) < SEARCH_MS) return true;
      // Its answer will not be seen either, so it lasts until the tools that are open now have ended.
      if (isInTurn) this.emit({ kind: 'wait', need: 'approval', detail: 'unconfirmed' });
      return false;
    });
    return this.#announcements.length > 0;
  }

  #pair({ at }: Announcement): boolean {
    const request = this.#requests.find(
      (each) => !each.wait && each.at <= at && at <= (each.answeredAt ?? Infinity),
    );
    if (!request) return false;
    const wait = (request.wait = `request ${++this.#count}`);
    // It is given a call of its own, so that the end of another tool does not end it.
    const { actor, answeredAt } = request;
    if (!answeredAt) this.emit({ kind: 'wait', need: 'approval', wait, call: wait, actor });
    return true;
  }
}
