// Cuts a label to the room that there is, and keeps what tells it from the other labels.

/** A number belongs to the word before it, as in "pane 3". */
const WORD_BREAK = /^(?:[·/_.-]|\s(?!\d))/;
/** This many characters on each side of a difference count for more than the label's start. */
const REACH = 8;

/**
 * A word in which the label differs from another. `first` is the position where the word starts,
 * and `fork` that of the first character that differs.
 */
interface Difference {
  first: number;
  fork: number;
  text: string;
}

/** The positions at which a label first differs from each of the others. */
function forksOf(characters: readonly string[], labels: readonly string[]): number[] {
  let alike = labels;
  let start = '';
  return characters.flatMap((character, position) => {
    start += character;
    const count = alike.length;
    alike = alike.filter((label) => label.startsWith(start));
    return alike.length < count ? [position] : [];
  });
}

function differenceAt(characters: readonly string[], position: number): Difference {
  const isBreak = (at: number): boolean => WORD_BREAK.test(characters.slice(at, at + 2).join(''));
  let fork = position;
  while (isBreak(fork)) fork++;
  let first = fork;
  while (first > 0 && !isBreak(first - 1)) first--;
  if (fork - first > REACH) first = fork;
  return { first, fork, text: characters.slice(first, fork + 1).join('') };
}

/** The last difference, and the earlier ones from those labels that have the same word too. */
function tellingDifferences(
  characters: readonly string[],
  labels: readonly string[],
): Difference[] {
  const last = differenceAt(characters, forksOf(characters, labels).at(-1) ?? 0);
  const rivals = labels.filter((label) => label.includes(last.text));
  return [last, ...forksOf(characters, rivals).map((fork) => differenceAt(characters, fork))];
}

/** The lower, the sooner a position is kept: a fork, the word that leads up to it, what follows. */
function rankOf(position: number, { first, fork }: Difference): number {
  if (position < first) return REACH + position;
  return position < fork ? (fork - position) / (REACH + 1) : position - fork;
}

/** The label, or as much of it as `fits`, with an ellipsis for each part that is left out. */
export function shortenLabel(
  label: string,
  labels: readonly string[],
  fits: (text: string) => boolean,
): string {
  if (fits(label)) return label;
  const characters = [...new Intl.Segmenter().segment(label)].map(({ segment }) => segment);
  const differences = tellingDifferences(characters, labels);
  const ranked = characters.map((character, position) => {
    const rank = Math.min(...differences.map((difference) => rankOf(position, difference)));
    return { character, position, rank };
  });

  const kept = characters.map(() => '…');
  let shortened = '…';
  for (const { character, position } of ranked.sort((a, b) => a.rank - b.rank)) {
    kept[position] = character;
    const longer = kept.join('').replace(/ *…[… ]*/g, '…');
    if (!fits(longer)) break;
    shortened = longer;
  }
  return shortened;
}
