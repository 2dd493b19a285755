// What secrets, addresses, code and paths look like. The text is at most one short line.

const matchesAny = (text: string, shapes: readonly RegExp[]): boolean =>
  shapes.some((shape) => shape.test(text));

const OTHER_LABELS =
  '(?:passwort|kennwort|contraseña|senha|mot de passe|wachtwoord|hasło|şifre|пароль|токен|密[码碼钥鑰]|令牌|パスワード|トークン|비밀번호|토큰)';

const SECRET_SHAPES = [
  // Keys that announce their issuer.
  /\b(?:sk-(?:ant|proj|live|test|or)-|[spr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-)\w/,
  /\b(?:sk-|npm_|hf_|whsec_|AIza|ya29\.)[\w-]{12,}/,
  /\b(?:AKIA|ASIA)[A-Z0-9]{8,}/,
  /\beyJ[\w-]{6,}/,
  /-{3,} ?BEGIN |BEGIN (?:[A-Z]+ )?PRIVATE KEY/,
  // A label with a value. "Need credentials: please log in" goes on as a sentence instead.
  /(?:api[ _-]?key|(?:access|private|secret)[ _-]?key|secret|token|pass(?:word|wd|phrase|code)|\bpwd|authorization|credentials?)(?!: (?:please|it|I|we|you|can|could) [a-z]+\b)["']?\s*[:=]\s*\S/i,
  // The same labels in other languages.
  new RegExp(String.raw`${OTHER_LABELS}\s*[:=]\s*\S`, 'i'),
  // One of those, that language's "is", and a value that mixes letters and digits.
  new RegExp(String.raw`${OTHER_LABELS}.{0,8}?\b(?=[!-~]*[a-z])(?=[!-~]*\d)\w[!-~]{6}`, 'i'),
  // A login before a host name.
  /\w:[^\s:@]+@\w/,
  /(?:\b|_|api)(?:bearer|key|secret|token|password|passwd|pin)\s+(?:is\s+|was\s+)?["']?(?=[\w+/!@#$%-]*\d)[\w+/!@#$%-]{6,}/i,
  // A login in base64, but not "Basic OAuth2".
  /\b[Bb]asic\s+(?=[A-Za-z\d+/]{8})(?:[A-Za-z\d+/]*?[a-z\d][A-Z]){2}/,
  /\b[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+\s*[:=]\s*\S/,
  // A UUID, and a US social security number.
  /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/i,
  /\b\d{3}-\d{2}-\d{4}\b/,
];

/** What follows "the password is" when the sentence is about the password and does not tell it. */
const REMARK =
  /^(?:[a-z]+(?:ed|ing|ly|able)|a|an|the|not|no|now|too|still|also|never|in|on|set|reset|wrong|(?:in)?valid|(?:in)?correct|empty|blank|weak|strong|short|long|fine|ok|okay|good|bad|gone|safe|secure|hidden|optional|ready|done|broken)$/i;

function tellsPassword(text: string): boolean {
  const told = /\b(?:password|passphrase|passcode|PIN) (?:is|was):? (\S+?)[.,!?]*(?:\s|$)/i.exec(
    text,
  );
  return told?.[1] !== undefined && !REMARK.test(told[1]);
}

/** A long run that keeps switching between digits, capitals and small letters is no word. */
function hasRandomRun(text: string): boolean {
  return (text.match(/[A-Za-z\d+/_=]{16,}/g) ?? []).some((run) => {
    const digitSwitches = run.match(/[A-Za-z]\d|\d[A-Za-z]/g)?.length ?? 0;
    const caseSwitches = run.match(/[a-z][A-Z]/g)?.length ?? 0;
    return digitSwitches >= 3 || digitSwitches + caseSwitches >= 6 || /^[^/]{40}/.test(run);
  });
}

function passesLuhn(digits: string): boolean {
  const sum = [...digits].reverse().reduce((total, digit, index) => {
    const weighted = Number(digit) * (index % 2 === 1 ? 2 : 1);
    return total + (weighted > 9 ? weighted - 9 : weighted);
  }, 0);
  return sum % 10 === 0;
}

function hasCardNumber(text: string): boolean {
  if (/\b\d{4}(?:[ -]?\d{4}){3}\b/.test(text)) return true;
  const numbers = text.match(/\b\d(?:[ -]?\d){12,18}\b/g) ?? [];
  return numbers.some((number) => passesLuhn(number.replace(/\D/g, '')));
}

export function looksLikeSecret(text: string): boolean {
  return (
    matchesAny(text, SECRET_SHAPES) ||
    tellsPassword(text) ||
    hasCardNumber(text) ||
    hasRandomRun(text)
  );
}

const ADDRESS_SHAPES = [
  /[a-z][a-z\d+.-]*:\/\//i,
  /\b(?:mailto|data|javascript|file|tel):\S/i,
  /\bwww\.[\p{L}\d]/iu,
  // A bare host name. Product names such as ASP.NET and Socket.IO are not in small letters.
  /[a-z\d]\.(?:com|org|net|io|dev|app|ai|co|edu|gov|info|xyz|internal|local)\b/,
  /[a-z\d]\.(?:uk|de|fr|nl|ch|eu|ru|cn|jp|kr|br|ca|au|cloud|tech|site)\b/,
  // With a path after it, any ending makes a link.
  /[a-z\d]\.(?!js\b)[a-z]{2,}\/\w/,
  /\w\.(?:COM|ORG)\b/,
  /[\p{L}\d]@[\p{L}\d-]+\.\p{L}/u,
  /\b\d{1,3}(?:\.\d{1,3}){3}\b/,
  // A host with its port, and an IPv6 address.
  /\blocalhost:\d/i,
  /(?:^|\s)[a-z][\w-]*:\d{2,5}\b/,
  /::[\da-f]{1,4}\b/,
];

export function looksLikeAddress(text: string): boolean {
  return matchesAny(text, ADDRESS_SHAPES);
}

const CODE_SHAPES = [
  /[`{}]|=>|[=!]=|&&|\|\||\$\(|\$[A-Z_]{2}|\w::\w/,
  /^(?:if|for|while|switch) \(/,
  // In Greek, a closing semicolon is the question mark.
  /^\P{Script=Greek}*;$/u,
  /<\/?[a-z!?][^<>]*>|<script/i,
  // A call, but not "file(s)"; an index; an assignment.
  /\w\((?!e?s\))[^)]*\)(?![^\p{ASCII}])(?<![^\p{ASCII}]\))/u,
  /\w\[[\w'"]*\]/,
  /\b[A-Za-z_]\w*\s*[+:]?=\s*\S/,
  /\b(?:function|def|fn|func) \w+ ?\(.*\)(?::|$)/,
  /\bimport\b.*\bfrom ['"]|\bimport ['"]|^from [\w.]+ import\b/,
  /^import (?!(?:[a-z]+ed|done|complete)\.?$)[\w.]+(?: as \w+)?$/,
  /^export default\b|\bclass [A-Z]\w*(?: extends [A-Z]|:$)|#include\b|^#!/,
  /\bSELECT\b.+\bFROM\b|\bselect \* from\b|\b(?:DROP TABLE|INSERT INTO|DELETE FROM)\b/,
  // A command with a flag, a pipe or a redirection.
  /(?:^|\s)(?:sudo|rm|ls|git|npm|npx|curl|wget|chmod|docker|kubectl|ssh|grep)(?: \S+){0,2} --?[a-zA-Z]/,
  /\| ?(?:sh|bash|grep|tail|head|xargs)\b|\d>&\d/,
];

/** The other form of a word, as in "prêt(e)", "bem-vindo(a)" and "Datei(en)". */
const WORD_ENDING = /(?<=(?:^|[\s'-])\p{L}{4,})\((?:as?|en?|in|innen)\)/gu;

/** No sentence is one word in small letters, so `print(a)` is not such a word. */
const LONE_CALL = /^[a-z]\w*\(\w+\)$/;

export function looksLikeCode(text: string): boolean {
  return LONE_CALL.test(text) || matchesAny(text.replace(WORD_ENDING, ''), CODE_SHAPES);
}

const PATH_SHAPES = [
  /(?:^|[\s("'=:])(?:~\w*|\.{1,2}|\$[A-Za-z_]\w*)?\/[\w.~]/,
  /[^\p{ASCII}]\/[\w.-]+\/\w/u,
  /\b[A-Za-z]:[\\/]|[\w%~.\\]\\[\w.]/,
  // A slash with a file name, a dot folder or a usual folder name. "yes/no/maybe" has none of them.
  /\/(?!(?:Node|Next|Nuxt|Vue)\.js\b)[\p{L}\d_-]*\.[A-Za-z]/u,
  /(?:^|\s)\.[\w-]+\//,
  /\b(?:src|libs?|apps?|bin|etc|usr|var|tmp|home|Users|dist|packages|node_modules)\/\w/,
  /\b(?:components|utils|assets|scripts|pages|routes)\/[\w-]+\/\w/,
  // A place in a file, as in a stack trace.
  /\w\.[a-z]{1,5}:\d/,
  /\w\/\w*_\w|\w_\w*\/\w|\w\/[\w-]+\/(?:\s|$)/,
];

/** An agent's own command, as in "Run /login". */
const SLASH_COMMAND = /\b(?:run|type|try) \/[a-z][a-z-]*(?=$|\s|[.,!?](?:$|\s))/gi;

export function looksLikePath(text: string): boolean {
  return matchesAny(text.replace(SLASH_COMMAND, ''), PATH_SHAPES);
}
