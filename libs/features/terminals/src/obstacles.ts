const WORDS = {
  unknownTerminal: () => 'its agent has not said which terminal it runs in',
  unknownLogin: (machine: string) =>
    `no terminal here is known to be logged in to ${machine}. Run "openpets link bind ${machine}" in the one that you log in from`,
  terminalClosed: () => 'its terminal has closed',
  paneClosed: (program: string) => `its ${program} pane has closed`,
  paneNotFound: (program: string) => `${program} did not show its pane`,
  detached: (program: string) => `no terminal is attached to ${program}. Attach one`,
  noRemoteControl: () => 'kitty needs "allow_remote_control" and "listen_on" for that',
  notInstalled: (program: string) => `${program} is not installed`,
  badAnswer: (program: string) => `${program} did not answer as expected`,
  noDisplay: () => 'OpenPets runs without a display',
  silentDisplay: (display: string) => `the X display ${display} does not answer`,
  noWindowManager: () => 'no window manager lists the windows of this display',
  hiddenByWayland: () => 'this Wayland desktop hides other programs’ windows',
  noWindow: () => 'none on this display belongs to it',
  severalWindows: () => 'its terminal has several, and the last used is in front',
  notRaised: () => 'the desktop did not bring it to the front',
};

export type Reason = keyof typeof WORDS;

/** What stands in the way of a jump. Its message is a clause, for the end of a sentence. */
export class Obstacle extends Error {
  constructor(
    readonly reason: Reason,
    readonly subject = '',
  ) {
    super(WORDS[reason](subject));
  }
}
