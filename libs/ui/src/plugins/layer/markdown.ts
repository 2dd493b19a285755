export interface Span {
  tag: 'span' | 'strong' | 'em' | 'code';
  text: string;
}

const MARKED = /(`[^`\n]+`|\*\*[^*\n]+\*\*|\*[^*\s][^*\n]*\*|\b_[^_\s][^_\n]*_\b)/;

/** Splits text at its bold, italics and code. Links, images and HTML stay as they were typed. */
export function spansOf(markdown: string): Span[] {
  return markdown
    .split(MARKED)
    .map((part, index): Span => {
      if (index % 2 === 0) return { tag: 'span', text: part };
      if (part.startsWith('**')) return { tag: 'strong', text: part.slice(2, -2) };
      return { tag: part.startsWith('`') ? 'code' : 'em', text: part.slice(1, -1) };
    })
    .filter(({ text }) => text !== '');
}
