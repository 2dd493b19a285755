// Written from what Ghostty's makers publish, for version 1.4. It has never been run.
import { selectByTty } from './macos.ts';
import { type Terminal, idIn } from './program.ts';

const APP = 'com.mitchellh.ghostty';
const SURFACE = /^0x[\da-f]{1,16}$/i;

const SELECT_ON_MAC = `function run([tty]) {
  const app = Application('${APP}');
  const found = app.terminals().find((terminal) => terminal.tty() === tty);
  if (found) app.focus(found);
  return Boolean(found);
}`;

export const ghostty: Terminal = {
  title: 'Ghostty',
  process: /^ghostty$/,
  raisesWindow: process.platform === 'darwin',
  async select(tab) {
    if (process.platform === 'darwin') return selectByTty(SELECT_ON_MAC, tab);
    const surface = `[<uint64 ${idIn(tab, 'GHOSTTY_SURFACE_ID', SURFACE)}>]`;
    const app = ['--session', '--dest', APP, '--object-path', '/com/mitchellh/ghostty'];
    const action = ['--method', 'org.gtk.Actions.Activate', 'present-surface', surface, '{}'];
    await tab.run('gdbus', ['call', ...app, ...action]);
  },
};
