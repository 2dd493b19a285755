/** A link's name starts the ids of its rows, so it holds none of their separators. */
export const LINK_NAME_PATTERN = /^[\p{L}\p{N}][\p{L}\p{N}_.@-]{0,31}$/u;

/** The script in the data folder that starts this machine's relay. */
export const RELAY_LAUNCHER = 'relay.sh';

export interface LinkView {
  name: string;
  /** What runs a program on that machine, such as `ssh build`. */
  command: string[];
  /** `stopped` means that OpenPets is not running here. */
  state: 'connecting' | 'connected' | 'down' | 'stopped';
  /** Why it is down. */
  problem?: string;
  /** The version of OpenPets there, while it is connected. */
  version?: string;
  /** The user has said which terminal a jump goes to. */
  isBound: boolean;
}

/** A computer that shows this machine's sessions. */
export interface LinkedComputer {
  /** Its host name. */
  computer: string;
  /** What it calls this machine. */
  name: string;
}

/** A command as people write it. */
export function joinCommand(command: readonly string[]): string {
  const quoted = (word: string): string => (word.includes('"') ? `'${word}'` : `"${word}"`);
  return command.map((word) => (/^[^\s'"]+$/.test(word) ? word : quoted(word))).join(' ');
}

/** The words of a typed command. Quotes group them, and nothing else is special, not even `\`. */
export function splitCommand(line: string): string[] {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}
