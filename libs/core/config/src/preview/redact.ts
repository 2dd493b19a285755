import { visit } from 'jsonc-parser';

const HIDDEN = '[redacted]';

const SECRET_NAME =
  /secret|token|passw|passphrase|pwd|credential|auth|bearer|cookie|session|signature|private|dsn|key(?!b|map|word)|(?<![a-z])(pass|pat|sig)(?![a-z])/i;

/** Keys whose values are hidden whatever they are called, since users name them freely. */
const SECRET_GROUP = /^(env|environment|headers|http_headers)$/i;

/** Each runs in linear time. The first group, where there is one, is kept. */
const SECRET_SHAPES = [
  /()-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^]*?(?:-----END [A-Z ]{0,20}PRIVATE KEY-----|$)/g,
  /(\b(?:Bearer|Basic) )[\w+/=.~-]{6,}/gi,
  /(:\/\/)[^\s/@"']+(?=@)/g,
  /()(?<![\w-])(?:[sprx]k[-_]|gh[opsur]_|github_pat_|glpat-|xox[a-z]-|npm_|hf_|AKIA|ASIA|AIza|eyJ)[\w.-]{8,}/g,
];

/** Most of a config's strings. No rule below can match one. */
const SHORT_WORD = /^"[\w.]{0,10}"$/;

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

const isSecretKey = (key: string): boolean => SECRET_NAME.test(key) || SECRET_GROUP.test(key);

/** Hook events such as `SessionStart` are named like secrets, and hold what a preview is for. */
const isEventName = (key: string): boolean => /^session(start|end)$/i.test(key);

/** Also hides each value below a secret-looking key, at any depth, and each after such a flag. */
export function redactJson(text: string): string {
  const pieces: string[] = [];
  let reached = 0;
  const rewrite = (offset: number, length: number, hide = false): void => {
    const token = text.slice(offset, offset + length);
    const shown = hide ? `"${HIDDEN}"` : redactText(token);
    if (shown === token) return;
    pieces.push(text.slice(reached, offset), shown);
    reached = offset + length;
  };

  /** For each open container, whether it lies below a secret key. */
  const secretLevels: boolean[] = [];
  let nextIsSecret = false;
  const takeSecret = (): boolean => {
    const secret = nextIsSecret || secretLevels.at(-1) === true;
    nextIsSecret = false;
    return secret;
  };
  const open = (): void => void secretLevels.push(takeSecret());
  const close = (): void => {
    secretLevels.pop();
    nextIsSecret = false;
  };
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onComment: (offset, length) => rewrite(offset, length),
      onObjectProperty: (key, offset, length) => {
        rewrite(offset, length);
        nextIsSecret = isSecretKey(key) && !isEventName(key);
      },
      onLiteralValue: (value: unknown, offset, length) => {
        const hide = takeSecret() && value !== null && typeof value !== 'boolean';
        if (hide || typeof value === 'string') rewrite(offset, length, hide);
        nextIsSecret = typeof value === 'string' && /^-[\w-]+$/.test(value) && isSecretKey(value);
      },
    },
    { allowTrailingComma: true, allowEmptyContent: true },
  );
  return pieces.join('') + text.slice(reached);
}

/** An agent's command takes a server as one JSON argument, or its variables as `--env NAME=value`. */
export function redactArguments(args: readonly string[]): string[] {
  return args.map((word, index) => {
    if (args[index - 1] === '--env') return word.replace(/=.*/s, `=${HIDDEN}`);
    return word.startsWith('{') ? redactJson(word) : word;
  });
}
