import type { SessionRow } from '@open-pets/protocol';

/** A row that has moved on and needs the user again counts as one that they have not been to. */
const keyOf = ({ id, since }: SessionRow): string => `${id} ${since}`;

/** Remembers where jumps have gone, so that "next" reaches every row before it repeats one. */
export class Round {
  /** The one visited longest ago comes first. */
  #visited: string[] = [];

  /** Rows that have not been visited keep their order, and come before the others. */
  order(rows: readonly SessionRow[]): SessionRow[] {
    const present = new Set(rows.map(keyOf));
    this.#visited = this.#visited.filter((key) => present.has(key));
    const rank = (row: SessionRow): number => this.#visited.indexOf(keyOf(row));
    return [...rows].sort((a, b) => rank(a) - rank(b));
  }

  visit(row: SessionRow): void {
    const others = this.#visited.filter((key) => !key.startsWith(`${row.id} `));
    this.#visited = [...others, keyOf(row)];
  }
}
