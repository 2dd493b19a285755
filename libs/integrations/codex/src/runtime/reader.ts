// A Codex session is a thread with a file of its own, and so is each of its subagents.
import { join } from 'node:path';
import type { Note, Outlet, Reader, RecordPlace, Surroundings } from '@open-pets/client/follower';
import { type Payload, objectIn } from '@open-pets/client/hook';
import { Thread, createdAt } from './thread.ts';

export const MAIN = 'rollout';

export interface Facts {
  session: string;
  folder: string;
  sessionsFolder: string;
  /** The folder with a lock file for each thread that is loaded. */
  locks: string;
  /** It is known not to have been resumed. */
  isNew: boolean;
  /** Another client of the daemon than Codex's terminal interface has just created it. */
  isFromApp: boolean;
  isInTerminal: boolean;
}

/** A thread's file is in the folder of the local date on which it was created. */
function dateFolderOf(thread: string): string[] {
  const date = new Date(createdAt(thread));
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0'));
}

export class CodexReader implements Reader {
  readonly #threads = new Map<string, Thread>();
  #hasKnownHeader = false;

  constructor(
    private readonly outlet: Outlet,
    private readonly facts: Facts,
  ) {
    this.#threads.set(MAIN, new Thread(outlet.emit, facts.isInTerminal));
  }

  note({ hook, thread, mark }: Note): void {
    if (hook !== 'PermissionRequest') return;
    this.#thread(typeof thread === 'string' ? thread : MAIN).request(mark);
  }

  record(record: Payload, { source, isFirst, isOld }: RecordPlace): void {
    const payload = objectIn(record.payload);
    const thread = this.#threads.get(source);
    // A follower starts during a turn, so the old records are read too: the last turn in them is this one.
    thread?.record(record.type, payload);

    if (source === MAIN && isFirst) {
      this.#hasKnownHeader = record.type === 'session_meta';
      if (!this.#hasKnownHeader) this.outlet.setUnderstood(false);
    }
    if (source === MAIN && this.#hasKnownHeader && thread?.hasHadTurn)
      this.outlet.setUnderstood(true);

    const { tool, receiver_thread_ids: spawned } = objectIn(payload.item);
    if (isOld || tool !== 'spawn_agent' || !Array.isArray(spawned)) return;
    for (const id of spawned.map(String)) this.#thread(id).expectTurn();
  }

  /** The daemon keeps a lock file for as long as it has the thread loaded. */
  removed(source: string): void {
    if (source === 'lock') this.outlet.emit({ kind: 'end' });
  }

  check(surroundings: Surroundings): boolean {
    const threads = [...this.#threads.values()];
    return threads.map((thread) => thread.check(surroundings)).includes(true);
  }

  #thread(id: string): Thread {
    const known = this.#threads.get(id);
    if (known) return known;
    const thread = new Thread(
      (change) => this.outlet.emit(change && { ...change, actor: id }),
      this.facts.isInTerminal,
      true,
    );
    this.#threads.set(id, thread);
    const folder = join(this.facts.sessionsFolder, ...dateFolderOf(id));
    this.outlet.follow({ name: id, folder, files: `*${id}.jsonl` });
    return thread;
  }
}
