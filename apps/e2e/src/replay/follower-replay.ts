// Plays recorded records and notes through an agent's follower mapping, on a clock of its own.
import type { FollowerMapping, Reader } from '@open-pets/client/follower';
import type { Payload } from '@open-pets/client/hook';
import { NEW_CONVERSATION, advance, statusOf } from '@open-pets/agent-events/sessions';
import { toEvent } from '@open-pets/client';

const CHECK_MS = 100;

export class FollowerReplay<Facts> {
  /** Each state in turn, without repeats: `busy:testing`, `done`, `none` and so on. */
  readonly shown: string[] = [];
  readonly details = new Set<string>();
  /** What the agent's child processes look like now. */
  children: string[] = [];
  isUnderstood?: boolean;
  name?: string;
  readonly #reader: Reader;
  #conversation = NEW_CONVERSATION;
  #now = 0;

  constructor(
    agent: string,
    private readonly mapping: FollowerMapping<Facts>,
    facts: Facts,
  ) {
    this.#reader = mapping.read(
      {
        emit: (change) => {
          const event = change && toEvent({ ...change, session: 'one' }, { agent, at: this.#now });
          if (event) this.#conversation = advance(this.#conversation, event);
        },
        follow: () => undefined,
        describe: ({ name }) => (this.name = name ?? this.name),
        setUnderstood: (isUnderstood) => (this.isUnderstood = isUnderstood),
      },
      facts,
    );
  }

  get context(): number | undefined {
    return this.#conversation.context;
  }

  record(record: Payload, source: string, { isFirst = false, isOld = false } = {}): void {
    this.#reader.record(record, { source, isFirst, isOld });
    this.#check();
  }

  hook(payload: Payload): void {
    const note = this.mapping.hooks.noteOf(payload, { args: [], env: {} });
    if (this.mapping.hooks.notedHooks.includes(note.hook)) this.#reader.note?.(note);
    this.#check();
  }

  replace(source: string): void {
    this.#reader.replaced?.(source);
    this.#check();
  }

  kill(): void {
    this.#reader.finish?.();
    this.#check();
    this.shown.push('none');
  }

  passTo(ms: number): void {
    while (this.#now < ms && this.shown.at(-1) !== 'none') {
      this.#now = Math.min(ms, this.#now + CHECK_MS);
      if (this.shown.length > 0) this.#check();
    }
  }

  #check(): void {
    this.#reader.check?.({ now: this.#now, children: () => this.children });
    const { state, activity, need, detail } = statusOf(this.#conversation);
    if (detail) this.details.add(detail);
    const label = [state, activity ?? need].filter(Boolean).join(':');
    if (this.shown.at(-1) === 'none') return;
    if (label !== this.shown.at(-1)) this.shown.push(label);
    if (this.#conversation.isOver) this.shown.push('none');
  }
}
