import { waitFor } from '@open-pets/testing';
import { isAlive } from '@open-pets/protocol/processes';
import { expect, it } from 'vitest';
import { menus, pickFirstSession, startShell, useDesktop } from '../test/shell.ts';
import { bottom, contains, middleOf, plus, right } from './decisions/geometry.ts';

const WAIT = { kind: 'wait', need: 'approval' };

/** A message passes after a few seconds, so all that the page says from now on is kept. */
async function recordMessages(pet) {
  await pet.page.evaluate(() => {
    window.said = '';
    const keep = () => (window.said += document.querySelector('[data-toast]')?.textContent ?? '');
    new MutationObserver(keep).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  return () => pet.page.evaluate('said');
}

it('never interrupts typing, whatever the pets do or have done to them', async () => {
  const desktop = await useDesktop({}, { petPoolEnabled: true });
  const { sandbox } = desktop;
  const terminal = await desktop.openTerminal('stty -icanon; exec cat >~/typed');
  const focusLog = sandbox.spawn('xprop', ['-root', '-spy', '_NET_ACTIVE_WINDOW']).output;
  await waitFor('the focus log', () => focusLog.stdout);

  let typed = '';
  /** Types for as long as `disturb` takes, and once more after it. */
  async function typeDuring(disturb) {
    let isOver = false;
    const disturbance = disturb().finally(() => (isOver = true));
    for (let isLast = false; !isLast;) {
      isLast = isOver;
      const word = `word${typed.length} `;
      await desktop.run('xdotool', 'type', word);
      typed += word;
    }
    return disturbance;
  }

  const shell = await typeDuring(() => startShell(desktop));
  const pet = await typeDuring(() => shell.pet());
  await typeDuring(async () => {
    await shell.send('api', { ...WAIT, pet: 'bolt' });
    await shell.pet('bolt');
    await expect.poll(() => desktop.notifications()).toBe(1);
  });
  await typeDuring(async () => {
    await pet.click();
    await pet.click('[aria-label="Dismiss api"]');
    await expect.poll(() => shell.petWindows()).toEqual([pet.window]);
    await pet.drag({ x: -500, y: -100 });
  });

  await expect.poll(() => sandbox.read('typed')).toBe(typed);
  const everActive = new Set(focusLog.stdout.match(/0x\w+/g).map(Number));
  expect([...everActive]).toEqual([Number(terminal.window)]);
});

it.each([
  { scale: 1, compositor: true },
  { scale: 1.5, compositor: true },
  { scale: 1.5, compositor: false },
])('takes clicks on the pet, passes those beside it, and is dragged: %o', async (options) => {
  const { scale } = options;
  const desktop = await useDesktop({ ...options, width: 1920, height: 1200 });
  const behind = await desktop.openTerminal('sleep 600', '-geometry', '120x70-0-0');
  const other = await desktop.openTerminal('sleep 600', '-geometry', '40x10+0+0');
  const shell = await startShell(desktop);
  const pet = await shell.pet();
  const window = await pet.bounds();
  const body = await pet.box();
  expect([window.width, body.width]).toEqual([320 * scale, 144 * scale]);
  expect([right(window), bottom(window)]).toEqual([1920, 1200]);

  const beside = [
    { x: body.x - 30, y: middleOf(body).y },
    { x: right(body) + 30, y: middleOf(body).y },
    { x: middleOf(body).x, y: body.y - 30 },
  ];
  for (const point of beside) {
    expect(contains(window, point)).toBe(true);
    await desktop.click(point);
    await expect.poll(() => desktop.focused()).toBe(behind.window);
    await desktop.run('xdotool', 'windowactivate', '--sync', other.window);
  }

  await pet.click();
  await pet.page.getByText('No agents are running').waitFor();
  expect(await desktop.focused()).toBe(other.window);

  const by = { x: -600, y: -150 };
  await pet.drag(by);
  const offTarget = async () => {
    const [now, wanted] = [await pet.bounds(), plus(window, by)];
    return Math.max(Math.abs(now.x - wanted.x), Math.abs(now.y - wanted.y));
  };
  // On a scaled display, a window's place is rounded to whole scaled pixels.
  await expect.poll(offTarget).toBeLessThanOrEqual(scale === 1 ? 0 : 2);
  expect(await pet.bounds()).toMatchObject({ width: window.width, height: window.height });
});

it('opens where it was dropped, until the positions are reset', async () => {
  const desktop = await useDesktop();
  const first = await startShell(desktop);
  const pet = await first.pet();
  const corner = await pet.bounds();
  await pet.drag({ x: -700, y: -200 });
  await expect.poll(() => desktop.sandbox.read('.openpets/places.json')).toContain('@default');
  const shellPid = Number(desktop.sandbox.read('shell.pid'));
  await desktop.sandbox.openpets(['stop']);
  await expect.poll(() => isAlive(shellPid)).toBe(false);

  const second = await startShell(desktop);
  const window = await waitFor('the pet', async () => (await second.petWindows())[0]);
  expect(await desktop.bounds(window)).toEqual({ ...corner, x: corner.x - 700, y: corner.y - 200 });
  await desktop.sandbox.openpets(['open', '--reset-position']);
  await expect.poll(() => desktop.bounds(window)).toEqual(corner);
});

it('jumps from the pet’s menu, and quits from the tray’s', async () => {
  const desktop = await useDesktop({}, { notificationsEnabled: false });
  const agent = await desktop.openTerminal('sleep 600', '-geometry', '40x10+0+0');
  await desktop.openTerminal('sleep 600', '-geometry', '40x10+400+0');
  const shell = await startShell(desktop);
  await shell.send('api', { ...WAIT, pid: agent.pid });
  const pet = await shell.pet();
  await pet.page.locator('[data-badge]').waitFor();

  await pickFirstSession(desktop, pet);
  await expect.poll(() => desktop.focused()).toBe(agent.window);
  await expect.poll(() => menus(desktop)).toEqual([]);

  const [tray] = await desktop.windows('--class', 'trayer');
  await expect.poll(async () => (await desktop.bounds(tray)).width).toBeGreaterThan(20);
  await desktop.click(middleOf(await desktop.bounds(tray)), 3);
  await expect.poll(() => menus(desktop)).toHaveLength(1);
  await desktop.run('xdotool', 'key', 'End', 'Return');
  await expect.poll(() => shell.host.child.process.exitCode).toBe(0);
  await expect.poll(() => isAlive(Number(desktop.sandbox.read('shell.pid')))).toBe(false);
});

it('jumps at a click on a notification, and takes one back when the need is over', async () => {
  const desktop = await useDesktop();
  const agent = await desktop.openTerminal('sleep 600', '-geometry', '40x10+0+0');
  await desktop.openTerminal('sleep 600', '-geometry', '40x10+400+0');
  const shell = await startShell(desktop);
  const pet = await shell.pet();
  async function clickNotification() {
    const notice = await waitFor('it', async () => (await desktop.windows('--class', 'Dunst'))[0]);
    await desktop.click(middleOf(await desktop.bounds(notice)));
  }

  await shell.send('web', WAIT);
  await expect.poll(() => desktop.notifications()).toBe(1);
  await shell.send('web', { kind: 'resume' });
  await expect.poll(() => desktop.windows('--class', 'Dunst')).toEqual([]);

  await shell.send('api', { ...WAIT, pid: agent.pid });
  await clickNotification();
  await expect.poll(() => desktop.focused()).toBe(agent.window);
  await expect.poll(() => desktop.windows('--class', 'Dunst')).toEqual([]);

  // This session has no terminal, so the click brings up the list with the reason.
  const said = await recordMessages(pet);
  await shell.send('docs', WAIT);
  await clickNotification();
  await pet.page.locator('[data-session="claude:docs"]').waitFor();
  const { message } = await shell.host.call('sessions.focus', { id: 'claude:docs' });
  expect(await said()).toContain(message);
});

it('takes back the notification of an outcome once it is seen, or its session has gone', async () => {
  const desktop = await useDesktop();
  const shell = await startShell(desktop);
  await shell.pet();
  await shell.send('api', { kind: 'done' });
  await shell.send('web', { kind: 'failed' });
  await expect.poll(() => desktop.notifications()).toBe(2);

  await shell.host.call('sessions.seen', { id: 'claude:api' });
  await expect.poll(() => desktop.notifications()).toBe(1);
  await shell.send('web', { kind: 'end' });
  await expect.poll(() => desktop.notifications()).toBe(0);
});

it('goes round those that need you at the shortcut, and says when its keys are taken', async () => {
  const desktop = await useDesktop({}, { notificationsEnabled: false });
  const agents = [
    await desktop.openTerminal('sleep 600', '-geometry', '40x10+0+0'),
    await desktop.openTerminal('sleep 600', '-geometry', '40x10+400+0'),
  ];
  await desktop.openTerminal('sleep 600', '-geometry', '40x10+800+0');
  const shell = await startShell(desktop);
  await shell.pet();
  for (const { pid } of agents) await shell.send(`agent-${pid}`, { ...WAIT, pid });
  await desktop.sandbox.openpets(['open']);
  const center = await shell.controlCenter();
  await center.getByRole('link', { name: 'Settings' }).click();

  // The window manager has these keys.
  await shell.host.call('settings.update', { focusShortcut: 'Alt+F4' });
  const refusal = center.getByText('These keys could not be registered');
  await refusal.waitFor();
  await expect.poll(() => desktop.notifications()).toBe(1);

  await center.locator('[data-shortcut]').click();
  await center.keyboard.press('Control+Alt+j');
  await refusal.waitFor({ state: 'detached' });
  for (const { window } of agents) {
    await desktop.run('xdotool', 'key', 'ctrl+alt+j');
    await expect.poll(() => desktop.focused()).toBe(window);
  }
});

it('says at the pet what a system without notifications would not show', async () => {
  const desktop = await useDesktop({ notifications: false });
  const shell = await startShell(desktop);
  const pet = await shell.pet();
  const said = await recordMessages(pet);
  await shell.send('api', WAIT);
  await expect.poll(said).toContain('shows no notifications');

  const { message } = await shell.host.call('sessions.focus', { id: 'claude:api' });
  await pickFirstSession(desktop, pet);
  await expect.poll(said).toContain(message);
});

it('takes the keys for a plugin’s form, once that is clicked', async () => {
  const desktop = await useDesktop();
  const pluginId = 'openpets.focus-timer';
  await desktop.sandbox.openpets(['plugin', 'enable', pluginId, '--yes']);
  const terminal = await desktop.openTerminal('sleep 600');
  const shell = await startShell(desktop);
  const before = await shell.pet();
  const plugin = async () =>
    (await shell.host.call('plugins.list')).plugins.find(({ id }) => id === pluginId);
  await expect.poll(async () => (await plugin()).state).toBe('running');

  await shell.host.call('plugins.pick', { pluginId, entryId: 'command:custom' });
  const pet = await shell.pet('builtin', before);
  await pet.hover('input[type=text]');
  expect(await desktop.focused()).toBe(terminal.window);
  await pet.click('input[type=text]');
  await expect.poll(() => desktop.focused()).toBe(pet.window);
  await expect.poll(() => pet.page.locator('input[type=text]:focus').count()).toBe(1);
  await desktop.run('xdotool', 'type', 'chapter two');
  await expect.poll(() => pet.page.getByLabel('On what').inputValue()).toBe('chapter two');
});
