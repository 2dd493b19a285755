// The jump against each real terminal, multiplexer and compositor that runs here.
import { delimiter } from 'node:path';
import { record, useAgentSandbox } from '@open-pets/agents';
import { installFromConda } from '@open-pets/agents/shells';
import { waitFor } from '@open-pets/testing';
import { Desktop } from '@open-pets/testing/desktop';
import { expect, it, onTestFinished } from 'vitest';
import { occupants } from './tabs.ts';
import { Tmux } from './terminals.ts';

async function useDesktop() {
  const sandbox = useAgentSandbox();
  sandbox.env.SHELL = '/bin/sh';
  const desktop = new Desktop(sandbox);
  onTestFinished(() => desktop.stop());
  await desktop.start({ compositor: false, notifications: false });
  if (sandbox.launcher.length > 0) {
    // One user's programs can read each other's variables, which those of two namespaces cannot.
    const holder = sandbox.spawn('sh', ['-c', 'echo $$; exec sleep 600']);
    const pid = (await waitFor('a namespace', () => holder.output.stdout)).trim();
    sandbox.launcher = ['nsenter', '--user', '--preserve-credentials', '--target', pid];
  }
  return { sandbox, desktop };
}

/** Keeps the desktop's bus and ordinary user, and takes its X display away. */
async function useWayland(program, args, env) {
  const { sandbox, desktop } = await useDesktop();
  delete sandbox.env.DISPLAY;
  const compositor = sandbox.spawn(program, args, { env });
  const inRuntimeFolder = (pattern) =>
    waitFor(program, async () => {
      expect(compositor.process.exitCode, compositor.output.stderr).toBeNull();
      return pattern.exec(await desktop.run('ls', sandbox.env.XDG_RUNTIME_DIR))?.[0];
    });
  sandbox.env.WAYLAND_DISPLAY = await inRuntimeFolder(/^wayland-\d$/m);
  return { sandbox, desktop, inRuntimeFolder };
}

/** From another window, a jump must bring the user's keys to the occupant. */
async function expectKeysToReach(occupant, host, desktop) {
  await desktop.openTerminal('sleep 600');
  await occupant.jumpTo(host);
  // Zellij can lose the keys of the first milliseconds, so they are typed until a whole line arrives.
  const typeLine = () => desktop.run('xdotool', 'type', 'yes\n').then(() => occupant.keys());
  await expect.poll(typeLine).toContain('yes');
}

/** Both finish a turn. Only `other` alerts, and it counts as seen once `goThere` has run. */
async function expectSeenOnlyInView(host, watched, other, goThere) {
  const shown = await record(host);
  await other.finishesTurn(host);
  await expect.poll(() => shown.alerts).toEqual(['done']);
  await watched.finishesTurn(host);
  await expect.poll(() => watched.state(host)).toBe('idle');
  expect(await other.state(host)).toBe('done');
  await expect.poll(() => goThere().then(() => other.state(host))).toBe('idle');
  expect(shown.alerts).toEqual(['done']);
}

it('selects a tab and a split of kitty, and a tmux pane inside another', async () => {
  const { sandbox, desktop } = await useDesktop();
  const [shop, blog, docs, notes] = occupants(sandbox, 'shop', 'blog', 'docs', 'notes');
  const tmux = new Tmux(sandbox);
  await tmux.run('new-session', '-d', '-s', 'work', notes.script, ';', 'new-window', 'cat');
  const attach = tmux.attachCommand('work').join(' ');
  const tabs = [`launch ${shop.script}`, `launch ${blog.script}\nlaunch ${docs.script}`];
  const session = sandbox.write('kitty', [...tabs, `launch ${attach}\n`].join('\nnew_tab\n'));
  const socket = `unix:${sandbox.path('kitty.sock')}`;
  const flags = ['-o', 'allow_remote_control=socket-only', '--listen-on', socket];
  sandbox.spawn('kitty', [...flags, '--session', session], { env: { LIBGL_ALWAYS_SOFTWARE: '1' } });
  const window = await shop.variable('WINDOWID');
  await expect.poll(() => desktop.focused()).toBe(window);
  await expect.poll(() => tmux.shownPanes()).not.toBe('');
  const host = await sandbox.startHost();
  for (const each of [blog, docs, shop, notes]) await expectKeysToReach(each, host, desktop);

  await docs.jumpTo(host);
  const match = ['--match', 'cmdline:blog.sh'];
  await expectSeenOnlyInView(host, docs, blog, async () => {
    await desktop.run('kitty', '@', '--to', socket, 'focus-window', ...match);
    await desktop.run('xdotool', 'type', 'x');
  });
});

it('raises a kitty without remote control, and says what would select its tab', async () => {
  const { sandbox, desktop } = await useDesktop();
  const [shop] = occupants(sandbox, 'shop');
  sandbox.spawn('kitty', [shop.script], { env: { LIBGL_ALWAYS_SOFTWARE: '1' } });
  const window = await shop.variable('WINDOWID');
  await expect.poll(() => desktop.focused()).toBe(window);
  await desktop.openTerminal('sleep 600');
  const host = await sandbox.startHost();
  await shop.report(host, 'wait', { need: 'approval' });
  expect((await sandbox.openpets(['focus'])).stdout).toMatch(/^Raised .* "allow_remote_control"/);
  expect(await desktop.focused()).toBe(window);
});

/** Opens a Konsole with a tab for each occupant. Gives a way to call its window over the bus. */
async function openKonsole({ sandbox, desktop }, tabs) {
  const lines = tabs.map(({ name, script }) => `title: ${name} ;; command: ${script}\n`);
  const file = sandbox.write(`${tabs[0].name}.tabs`, lines.join(''));
  sandbox.spawn('konsole', ['--separate', '--tabs-from-file', file, '-e', 'cat']);
  await Promise.all(tabs.map((tab) => tab.pid()));
  const bus = ['--user', 'call', '--', await tabs[0].variable('KONSOLE_DBUS_SERVICE')];
  const call = (...args) =>
    desktop.run('busctl', ...bus, '/Windows/1', 'org.kde.konsole.Window', ...args);
  const sessionOf = async (tab) => (await tab.variable('KONSOLE_DBUS_SESSION')).split('/')[2];
  return {
    shows: async (tab) => (await call('currentSession')) === `i ${await sessionOf(tab)}`,
    select: async (tab) => call('setCurrentSession', 'i', await sessionOf(tab)),
  };
}

it('selects a tab of Konsole', async () => {
  const { sandbox, desktop } = await useDesktop();
  const [shop, blog] = occupants(sandbox, 'shop', 'blog');
  const konsole = await openKonsole({ sandbox, desktop }, [shop, blog]);
  const window = await shop.variable('WINDOWID');
  await expect.poll(() => desktop.focused()).toBe(window);
  const host = await sandbox.startHost();

  for (const each of [shop, blog]) await expectKeysToReach(each, host, desktop);
  await expectSeenOnlyInView(host, blog, shop, async () => {
    await konsole.select(shop);
    await desktop.run('xdotool', 'type', 'x');
  });
});

it('selects a window of screen, in whichever terminal has it attached', async () => {
  const { sandbox, desktop } = await useDesktop();
  const [shop, blog] = occupants(sandbox, 'shop', 'blog');
  // To screen, the user name `nobody` means a guest with no rights.
  sandbox.launcher = [];
  const host = await sandbox.startHost();
  // The host does not know this folder.
  sandbox.env.SCREENDIR = sandbox.path('screens');
  const settings = sandbox.write('screenrc', `screen ${shop.script}\nscreen ${blog.script}\n`);
  await desktop.run('screen', '-c', settings, '-dmS', 'work');
  await shop.report(host, 'wait', { need: 'approval' });
  expect((await sandbox.openpets(['focus'])).stderr).toContain('no terminal is attached to screen');

  await desktop.openTerminal('screen cat');
  await desktop.openTerminal('screen -r work');
  const list = async () => (await sandbox.run('screen', ['-ls'])).stdout;
  await expect.poll(list).toMatch(/work.*Attached/);
  for (const each of [shop, blog]) await expectKeysToReach(each, host, desktop);
});

it('finds a pane of Zellij in another tab, and the terminal of its own session', async () => {
  const programs = await installFromConda('zellij', ['zellij=0.43.1']);
  const { sandbox, desktop } = await useDesktop();
  sandbox.env.PATH = [sandbox.env.PATH, programs].join(delimiter);
  const [shop, blog, docs, other] = occupants(sandbox, 'shop', 'blog', 'docs', 'other');
  sandbox.write('.config/zellij/config.kdl', 'show_startup_tips false\nshow_release_notes false\n');
  async function openZellij(name, ...tabs) {
    const pane = ({ script }) => `pane command="${script}"\n`;
    const layout = `layout {\n${tabs.map((panes) => `tab {\n${panes.map(pane).join('')}}\n`).join('')}}`;
    const file = sandbox.write(`${name}.kdl`, layout);
    await desktop.openTerminal(`zellij -s ${name} -n ${file}`);
    await Promise.all(tabs.flat().map((each) => each.pid()));
    const clients = () => desktop.run('zellij', '-s', name, 'action', 'list-clients');
    await expect.poll(clients).toContain('terminal_');
  }
  await openZellij('first', [other]);
  await openZellij('work', [shop], [blog, docs]);
  const host = await sandbox.startHost();

  for (const each of [other, docs, shop]) await expectKeysToReach(each, host, desktop);
  await expectSeenOnlyInView(host, shop, docs, async () => {
    await desktop.run('zellij', '-s', 'work', 'action', 'go-to-tab', 2);
    await desktop.run('xdotool', 'type', 'x');
  });
});

it('raises a window on another workspace of Sway', async () => {
  const env = { WLR_BACKENDS: 'headless', WLR_RENDERER: 'pixman', WLR_LIBINPUT_NO_DEVICES: '1' };
  const { sandbox, desktop, inRuntimeFolder } = await useWayland('sway', ['-c', '/dev/null'], env);
  sandbox.env.SWAYSOCK = `${sandbox.env.XDG_RUNTIME_DIR}/${await inRuntimeFolder(/^sway-ipc.*/m)}`;
  const [shop, blog] = occupants(sandbox, 'shop', 'blog');
  const workspace = async () => {
    const all = JSON.parse(await desktop.run('swaymsg', '-t', 'get_workspaces'));
    return all.find(({ focused }) => focused);
  };
  for (const { name, script } of [shop, blog]) {
    await desktop.run('swaymsg', 'workspace', name);
    sandbox.spawn('foot', [script]);
    await expect.poll(async () => (await workspace()).representation).toContain('foot');
  }
  const host = await sandbox.startHost();

  await shop.jumpTo(host);
  expect((await workspace()).name).toBe('shop');
  await expectSeenOnlyInView(host, shop, blog, async () => {
    await desktop.run('swaymsg', 'workspace shop; workspace blog');
  });
});

it('raises a Konsole on KDE’s Wayland', async () => {
  const flags = ['--virtual', '--no-lockscreen', '--socket', 'wayland-1'];
  const { sandbox, desktop } = await useWayland('kwin_wayland', flags, { KWIN_COMPOSE: 'Q' });
  Object.assign(sandbox.env, { XDG_CURRENT_DESKTOP: 'KDE', QT_QPA_PLATFORM: 'wayland' });
  const [shop, blog, docs] = occupants(sandbox, 'shop', 'blog', 'docs');
  const konsole = await openKonsole({ sandbox, desktop }, [shop, blog]);
  await openKonsole({ sandbox, desktop }, [docs]);
  // Each Konsole is asked for itself, since the product asks KWin.
  const isActive = async (tab) => {
    const window = [await tab.variable('KONSOLE_DBUS_SERVICE'), '/konsole/MainWindow_1'];
    const property = ['org.qtproject.Qt.QWidget', 'isActiveWindow'];
    return (
      (await desktop.run('busctl', '--user', 'get-property', ...window, ...property)) === 'b true'
    );
  };
  await expect.poll(() => isActive(docs)).toBe(true);
  const host = await sandbox.startHost();

  await shop.jumpTo(host);
  await expect.poll(() => Promise.all([shop, docs].map(isActive))).toEqual([true, false]);
  expect(await konsole.shows(shop)).toBe(true);
  await docs.jumpTo(host);
  await expect.poll(() => Promise.all([shop, docs].map(isActive))).toEqual([false, true]);

  await shop.finishesTurn(host);
  await docs.finishesTurn(host);
  await expect.poll(() => docs.state(host)).toBe('idle');
  expect(await shop.state(host)).toBe('done');
});
