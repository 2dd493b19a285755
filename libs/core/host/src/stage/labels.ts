// Gives each row a label that no other has. A newcomer is told apart from those that are there, and
// theirs stay as they are, so a label never changes under the user's eyes.
import type { Label } from '@open-pets/agent-events/sessions';
import { LABEL_SEPARATOR } from '@open-pets/protocol';

export interface Labelled {
  name: string;
  /** What may tell it from rows of the same name, the most telling first. */
  marks: readonly (string | undefined)[];
}

export class Labels {
  readonly #given = new Map<string, Label & Labelled>();

  /** The label that the row has, or a new one if it has none under this name. */
  of(id: string, name: string, marks: () => Labelled['marks']): Label {
    const known = this.#given.get(id);
    if (known?.name === name) return known;
    this.#given.delete(id);
    const row = { name, marks: marks() };
    const label = { ...row, text: this.#freeText(row) };
    this.#given.set(id, label);
    return label;
  }

  restore(id: string, label: Label, marks: Labelled['marks']): void {
    if (!this.#takenTexts().has(label.text)) this.#given.set(id, { ...label, marks });
  }

  /** Frees the labels of the rows that have gone. */
  keepOnly(isPresent: (id: string) => boolean): void {
    for (const id of this.#given.keys()) if (!isPresent(id)) this.#given.delete(id);
  }

  #takenTexts(): Set<string> {
    return new Set([...this.#given.values()].map(({ text }) => text));
  }

  #freeText({ name, marks }: Labelled): string {
    const taken = this.#takenTexts();
    let alike = [...this.#given.values()].filter((other) => other.name === name);
    let text = name;
    for (const [index, mark] of marks.entries()) {
      const stillAlike = alike.filter((other) => other.marks[index] === mark);
      if (mark === undefined || stillAlike.length === alike.length) continue;
      text += LABEL_SEPARATOR + mark;
      alike = stillAlike;
    }
    let free = text;
    for (let number = 2; taken.has(free); number++) free = text + LABEL_SEPARATOR + number;
    return free;
  }
}
