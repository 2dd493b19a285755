import type { Candidate } from './candidates.ts';
import { splitWords } from './words.ts';

interface Typed {
  current: string;
  quote?: string;
  /** The end of the word, as it was typed, that bash will replace. */
  replacing: string;
}

interface Shell {
  /** Where we offer nothing, it completes file names. */
  script: string;
  /** One line of the answer that the script reads. */
  offer(candidate: Candidate, typed: Typed): string;
}

/** bash puts an offer on the command line as it is, and a label may hold anything. */
function quotedForBash(text: string, openQuote: string | undefined): string {
  if (openQuote === "'") return `'${text.replaceAll("'", "'\\''")}'`;
  if (openQuote === '"') return `"${text.replace(/["$\\`]/g, '\\$&').replaceAll('!', '"\\!"')}"`;
  return text.replace(/[ -,;-?[-^`{-~]/g, '\\$&');
}

export const SHELLS = {
  bash: {
    script: `_openpets() {
  local offer
  COMPREPLY=()
  while IFS= read -r offer; do
    COMPREPLY+=("$offer")
  done < <(openpets completion bash --line="\${COMP_LINE:0:COMP_POINT}" --replacing="$2" 2>/dev/null)
}
complete -o default -F _openpets openpets`,
    offer({ word }, { current, quote = '', replacing }) {
      // bash breaks words at a colon too, and keeps what stands before it.
      const kept = current.length - splitWords(quote + replacing).current.length;
      return quotedForBash(word.slice(kept), quote);
    },
  },
  zsh: {
    script: `#compdef openpets
_openpets() {
  local -a offers
  offers=(\${(f)"$(openpets completion zsh --line="\${words[1,CURRENT-1]} $QIPREFIX$PREFIX" 2>/dev/null)"})
  if (( $#offers )); then _describe openpets offers; else _files; fi
}
if [[ $funcstack[1] == _openpets ]]; then _openpets; else compdef _openpets openpets; fi`,
    offer: ({ word, summary }) => word.replace(/[:\\]/g, '\\$&') + (summary ? `:${summary}` : ''),
  },
  fish: {
    script: `function __openpets_offers
    set -l line (commandline --current-process --cut-at-cursor | string collect)
    openpets completion fish --line="$line" 2>/dev/null | string match --entire --regex .
    or __fish_complete_path (commandline --current-token)
end
complete --command openpets --no-files --arguments '(__openpets_offers)'`,
    offer: ({ word, summary }) => (summary ? `${word}\t${summary}` : word),
  },
} satisfies Record<string, Shell>;

export type ShellName = keyof typeof SHELLS;
