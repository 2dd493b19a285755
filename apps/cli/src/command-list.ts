/** Every command, in the order of the help. Each is the file of its name in `commands/`. */
export const COMMANDS = {
  start: 'Run OpenPets and show the pet',
  stop: 'Stop OpenPets',
  open: 'Open the Control Center',
  setup: 'Find your agents and connect the ones you choose',
  configure: 'Connect one agent',
  remove: 'Disconnect an agent, or all of them',
  doctor: 'Check every connection, changing nothing',
  sessions: 'List the sessions, those that need you first',
  watch: 'Show the pet and the live list in this terminal',
  focus: "Jump to a session's terminal",
  seen: 'Clear the mark of a session that is done or has failed',
  dismiss: 'Take a session off the list until it is heard from again',
  rename: 'Give a session a name of your own',
  mute: "Turn one session's alerts off",
  quiet: 'Turn all alerts off for a while',
  run: 'Run any command, and show it as a session',
  status: 'Print whether OpenPets is running, as JSON',
  react: 'Make the pet react',
  say: 'Make the pet say a line',
  pets: 'List and manage your pets',
  install: 'Install a pet',
  link: 'Show the sessions of another machine',
  remote: 'Let agents on other machines reach the pet',
  plugin: 'Write, check and manage plugins',
  completion: 'Print the script that completes these commands in bash, zsh or fish',
  mcp: 'Run the MCP server on standard input and output',
  hook: 'Handle one Claude Code hook event from standard input',
} as const;

export type CommandName = keyof typeof COMMANDS;

export function usage(): string {
  return [
    'Usage: openpets <command> [options]',
    '',
    'A desktop pet that shows what your coding agents are doing, and which one needs you.',
    '',
    'Commands:',
    ...Object.entries(COMMANDS).map(([name, summary]) => `  ${name.padEnd(12)}${summary}`),
    '',
    'Examples:',
    '  openpets start --demo',
    '  openpets setup',
    '  openpets configure --help',
  ].join('\n');
}
