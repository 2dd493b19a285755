// Guesses at secrets, for what cannot be left out: keys, and the output of a command that failed.
const HIDDEN = '[redacted]';

const SECRET_NAME =
  /secret|token|passw|passphrase|pwd|credential|auth|bearer|cookie|session|signature|private|dsn|key(?!b|map|word)|(?<![a-z])(pass|pat|sig)(?![a-z])/i;

/** Each runs in linear time. The first group, where there is one, is kept. */
const SECRET_SHAPES = [
  /()-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^]*?(?:-----END [A-Z ]{0,20}PRIVATE KEY-----|$)/g,
  /(\b(?:Bearer|Basic) )[\w+/=.~-]{6,}/gi,
  /(:\/\/)[^\s/@"']+(?=@)/g,
  /()(?<![\w-])(?:[sprx]k[-_]|gh[opsur]_|github_pat_|glpat-|xox[a-z]-|npm_|hf_|AKIA|ASIA|AIza|eyJ)[\w.-]{8,}/g,
];

/** Most of a config's keys. No rule below can match one. */
const SHORT_WORD = /^[\w.]{0,10}$/;

/** `NAME=value`, `name: value`, `"name": "value"` and `--name value`. */
const ASSIGNMENT = /(?<![\w-])([\w-]+\\?["']?[ \t]*[:=][ \t]*|--[\w-]+[ \t]+)/g;
const ASSIGNED_VALUE = /\\?"[^"\r\n]*"|'[^'\r\n]*'|(?:(?:Bearer|Basic) )?[^\s"'&,;]+/y;

/** A long run of letters and digits together is no word, and no file name that a person chose. */
function looksRandom(word: string): boolean {
  return /\d.*\d/.test(word) && /[a-z]/i.test(word) && /[a-z\d]{20}/i.test(word);
}

function redactAssignments(text: string): string {
  let result = '';
  let reached = 0;
  for (const { 0: lead, index } of text.matchAll(ASSIGNMENT)) {
    if (index < reached || !SECRET_NAME.test(lead)) continue;
    ASSIGNED_VALUE.lastIndex = index + lead.length;
    if (!ASSIGNED_VALUE.test(text)) continue;
    result += text.slice(reached, index) + lead + HIDDEN;
    reached = ASSIGNED_VALUE.lastIndex;
  }
  return result + text.slice(reached);
}

/** Hides what looks like a secret in free text, by its shape or by the name before it. */
export function redactText(text: string): string {
  if (SHORT_WORD.test(text)) return text;
  return SECRET_SHAPES.reduce(
    (rest, shape) => rest.replace(shape, `$1${HIDDEN}`),
    redactAssignments(text),
  ).replace(/[\w+-]{24,}/g, (word) => (looksRandom(word) ? HIDDEN : word));
}
