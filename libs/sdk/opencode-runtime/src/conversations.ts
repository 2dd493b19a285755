import type { Report, SessionChange } from '@open-pets/client';
import { Lineage } from '@open-pets/client/in-process';

type Ending = 'done' | 'failed' | 'interrupted';

/**
 * The conversations of one OpenCode project. OpenCode says "idle" however a turn ended, at times
 * twice, so this remembers what the next "idle" of each will mean.
 */
export class Conversations {
  readonly lineage = new Lineage();
  /** Every conversation heard of. One whose turn is over has no ending to come. */
  readonly #endings = new Map<string, Ending | undefined>();

  constructor(private readonly report: (report: Report) => void) {}

  send(id: string, change: SessionChange | undefined): void {
    if (!change) return;
    if (!this.#endings.has(id)) this.#endings.set(id, undefined);
    this.report({ ...change, ...this.lineage.place(id) });
  }

  /** The turn is under way, and ends like this unless something else is heard first. */
  expectEnding(id: string, ending: Ending): void {
    this.#endings.set(id, ending);
  }

  isInTurn(id: string): boolean {
    return this.#endings.get(id) !== undefined;
  }

  finishTurn(id: string, ending = this.#endings.get(id)): void {
    if (!ending) return;
    this.#endings.set(id, undefined);
    this.send(id, { kind: ending });
  }

  close(id: string): void {
    if (this.#endings.has(id)) this.send(id, { kind: 'end' });
    this.#endings.delete(id);
    this.lineage.forget(id);
  }

  closeAll(): void {
    for (const id of this.#endings.keys()) {
      if (!this.lineage.place(id).actor) this.close(id);
    }
  }
}
