import { type Machine, appConfigFolder, joinOn } from '@open-pets/protocol/paths';

/** The file that makes a system run a command when the user logs in. */
export interface LoginEntry {
  path: string;
  text: string;
  /** The part of `text` that names the command. */
  command: string;
}

/** This name differs from any that the existing OpenPets app may keep in the same folders. */
const NAME = 'openpets-companion';

/** Quoting for `Exec`, then the escapes that every value of a desktop entry has. */
function execWord(word: string): string {
  const quoted = `"${word.replace(/["`$\\]/g, '\\$&')}"`;
  return quoted.replaceAll('\\', '\\\\').replaceAll('\n', '\\n').replaceAll('%', '%%');
}

function autostartEntry(machine: Machine, words: readonly string[]): LoginEntry {
  const command = `Exec=${words.map(execWord).join(' ')}`;
  return {
    path: joinOn(machine, appConfigFolder(machine), 'autostart', `${NAME}.desktop`),
    text: `[Desktop Entry]\nType=Application\nName=OpenPets\n${command}\nTerminal=false\n`,
    command,
  };
}

function launchAgent(machine: Machine, words: readonly string[]): LoginEntry {
  const command = words
    .map((word) => `<string>${word.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</string>`)
    .join('');
  const text = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key><string>${NAME}</string>
  <key>ProgramArguments</key><array>${command}</array>
  <key>RunAtLoad</key><true/>
  <key>ProcessType</key><string>Interactive</string>
</dict>
</plist>
`;
  const path = joinOn(machine, machine.home, 'Library', 'LaunchAgents', `${NAME}.plist`);
  return { path, text, command };
}

function startupScript(machine: Machine, words: readonly string[]): LoginEntry {
  const command = words.map((word) => `"${word.replaceAll('%', '%%')}"`).join(' ');
  const folder = ['Microsoft', 'Windows', 'Start Menu', 'Programs', 'Startup'];
  return {
    path: joinOn(machine, appConfigFolder(machine), ...folder, `${NAME}.cmd`),
    // Code page 65001 makes cmd read the next line as UTF-8.
    text: `@chcp 65001 >NUL\r\n@start "OpenPets" /min ${command}\r\n`,
    command,
  };
}

export function loginEntry(machine: Machine, words: readonly string[]): LoginEntry {
  if (machine.platform === 'darwin') return launchAgent(machine, words);
  return (machine.platform === 'win32' ? startupScript : autostartEntry)(machine, words);
}
