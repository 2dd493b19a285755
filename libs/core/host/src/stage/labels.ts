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
  readonly #byId = new Map<string, Label & Labelled>();
  readonly #byText = new Map<string, Label & Labelled>();

  /** The label that the row has, or a new one if it has none under this name. */
  of(id: string, name: string, marks: () => Labelled['marks']): Label {
    const known = this.#byId.get(id);
    if (known?.name === name) return known;
    this.#free(id);
    const row = { name, marks: marks() };
    return this.#give(id, { ...row, text: this.#freeText(row) });
  }

  restore(id: string, label: Label, marks: Labelled['marks']): void {
    if (!this.#byText.has(label.text)) this.#give(id, { ...label, marks });
  }

  /** Frees the labels of the rows that have gone. */
  keepOnly(isPresent: (id: string) => boolean): void {
    for (const id of this.#byId.keys()) if (!isPresent(id)) this.#free(id);
  }

  #give(id: string, label: Label & Labelled): Label {
    this.#byId.set(id, label);
    this.#byText.set(label.text, label);
    return label;
  }

  #free(id: string): void {
    const label = this.#byId.get(id);
    if (label) this.#byText.delete(label.text);
    this.#byId.delete(id);
  }

  /** While the text is another row's, each mark that that row lacks is added, and then a number. */
  #freeText({ name, marks }: Labelled): string {
    let text = name;
    for (const [index, mark] of marks.entries()) {
      const holder = this.#byText.get(text);
      if (holder && mark && mark !== holder.marks[index]) text += LABEL_SEPARATOR + mark;
    }
    let free = text;
    for (let number = 2; this.#byText.has(free); number++) free = text + LABEL_SEPARATOR + number;
    return free;
  }
}
