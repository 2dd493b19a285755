// Plays an agent's recorded events through the real privacy boundary and the real session model.
import { readFileSync } from 'node:fs';
import { type Report, toEvent } from '@open-pets/client';
import {
  type Session,
  type SessionAction,
  isListed,
  newSession,
  reduceSession,
  conversationId,
  rowStatusOf,
} from '@open-pets/agent-events/sessions';

/** The lines of `apps/e2e/fixtures/<name>.jsonl`. */
export function recording<Line>(name: string): Line[] {
  const text = readFileSync(new URL(`../../fixtures/${name}.jsonl`, import.meta.url), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Line);
}

export class Replay {
  /** Each state that the list showed, without repeats: `busy:testing`, `done`, `none` and so on. */
  readonly shown: string[] = [];
  readonly #sessions = new Map<string, Session>();
  #now = 0;

  constructor(private readonly agent: string) {}

  /** The states of all listed sessions, joined by `+`. */
  get state(): string {
    const states = [...this.#sessions.values()].filter(isListed).map((session) => {
      const { state, activity, need } = rowStatusOf(session);
      return [state, activity ?? need].filter(Boolean).join(':');
    });
    return states.join('+') || 'none';
  }

  /** Delivers what a runtime made of one event, which it sent at `at`. */
  report(reports: Report | readonly Report[] | undefined, at: number): void {
    this.#now = Math.max(this.#now, at);
    for (const report of [reports ?? []].flat()) {
      const event = toEvent(report, { agent: this.agent, at });
      if (!event) continue;
      const id = conversationId(event);
      this.#reduce(this.#sessions.get(id) ?? newSession(event, this.#now), {
        type: 'event',
        event,
      });
      this.#note();
    }
  }

  /** Applies what the host finds out by itself to every session. */
  act(action: SessionAction): void {
    for (const session of [...this.#sessions.values()]) this.#reduce(session, action);
    this.#note();
  }

  /** Lets time pass with no event. */
  wait(ms: number): void {
    this.#now += ms;
    this.act({ type: 'tick' });
  }

  #reduce(session: Session, action: SessionAction): void {
    const next = reduceSession(session, action, this.#now);
    if (next) this.#sessions.set(session.id, next);
    else this.#sessions.delete(session.id);
  }

  #note(): void {
    if (this.state !== (this.shown.at(-1) ?? 'none')) this.shown.push(this.state);
  }
}
