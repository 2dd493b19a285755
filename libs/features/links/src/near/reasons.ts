// Why a link is down, in words that say what to do.
import { UNPRINTABLE } from '@open-pets/agent-events';
import { VERSION } from '@open-pets/protocol';
import * as Data from 'effect/Data';
import { type Hello, LINK_VERSION } from '../stream/messages.ts';

const MAX_QUOTED_LENGTH = 200;

export class LinkDown extends Data.TaggedError('LinkDown')<{
  message: string;
  /** Trying again soon would not help, and failed logins can get an address banned. */
  needsUser?: boolean;
}> {}

/** What the far shell prints where no relay is installed. */
export const NOT_SET_UP = 'openpets-link: not set up';

const notSetUp = new LinkDown({
  message:
    'OpenPets is not set up on that machine, or has moved. Install it there, and run "openpets setup".',
});

export const SAME_HOME = 'openpets-link: same home';

const sameHome = new LinkDown({
  message:
    'The command leads back to this computer’s home folder. A linked machine needs a home folder of its own, and not a shared one.',
  needsUser: true,
});

const REFUSED_LOGINS: readonly (readonly [RegExp, string])[] = [
  [
    /host key verification failed|authenticity of host|\(yes\/no/i,
    "The command does not know that machine's host key, or the key has changed. Run the command once in a terminal to check it.",
  ],
  [
    /permission denied \(|too many authentication|(password|passphrase)[^\n]*(:|required)\s*$/i,
    'The command wants a password, or its key was refused. A link cannot answer: set up a key that needs no typing, as with ssh-agent.',
  ],
];

/** Whether the output ends in a question that nobody is there to answer. */
export function isPrompt(output: string): boolean {
  return /(password|passphrase|\(yes\/no)[^\n]*[:?] ?$/i.test(output);
}

/** The far side chooses these words, so they are cut short and made safe to print. */
function lastWords(output: string): string {
  const line = output.trim().split('\n').at(-1) ?? '';
  return line.slice(0, MAX_QUOTED_LENGTH).trim().replace(UNPRINTABLE, '\ufffd');
}

/** For a command that has not got as far as a relay. `output` is the end of what it printed. */
export function failedToConnect(what: string, output: string): LinkDown {
  if (output.includes(NOT_SET_UP)) return notSetUp;
  if (output.includes(SAME_HOME)) return sameHome;
  const refusal = REFUSED_LOGINS.find(([pattern]) => pattern.test(output))?.[1];
  return new LinkDown({ message: withLastWords(refusal ?? what, output), needsUser: !!refusal });
}

export function withLastWords(what: string, output: string): string {
  const words = lastWords(output);
  return words ? `${what} It said: ${words}` : what;
}

export function wrongVersion({ version, appVersion }: Hello): LinkDown {
  const where = version > LINK_VERSION ? 'on this computer' : 'on that machine';
  const message = `OpenPets ${appVersion} there cannot link with ${VERSION} here. Upgrade it ${where}.`;
  return new LinkDown({ message });
}

export function unreadable({ appVersion }: Hello): LinkDown {
  const versions = ` It is OpenPets ${appVersion}, and this is ${VERSION}: upgrade the older one.`;
  const what = 'The relay sent a line that is not a message of a link.';
  return new LinkDown({ message: appVersion === VERSION ? what : what + versions });
}
