import { rmSync, symlinkSync } from 'node:fs';
import { lacks } from '@open-pets/testing/browser';
import { useSandbox } from '@open-pets/testing/vitest';
import { describe, expect, test } from 'vitest';
import { installClaudeCommand } from '../../test/claude-command.ts';
import { accessibilityFaults, attributes, useProduct } from '../../test/pages.ts';

const SETTINGS = '.claude/settings.json';
const ORIGINAL = '{\n  "env": { "ANTHROPIC_API_KEY": "sk-ant-not-a-real-key-0123456789" }\n}\n';

describe.skipIf(lacks('chromium'))('Control Center: Integrations', () => {
  const start = useProduct();

  async function withSettings(text: string, file = SETTINGS) {
    const sandbox = useSandbox();
    sandbox.write(file, text);
    const product = await start({}, sandbox);
    return { ...product, page: await product.open('control-center') };
  }

  test('a first run opens here, previews, connects, and removes byte for byte', async () => {
    const { sandbox, page, open } = await withSettings(ORIGINAL);
    const status = () => attributes(page, 'data-status', '[data-integration=claude]');
    const dialog = page.getByRole('dialog');
    await page.getByText('Welcome to OpenPets').waitFor();

    await page.getByRole('button', { name: 'Connect Claude Code' }).click();
    await dialog.getByLabel('Pet', { exact: true }).selectOption('otus');
    await expect.poll(() => dialog.innerText()).toMatch(/--pet\W+otus/);
    expect(await dialog.innerText()).toContain(sandbox.path(SETTINGS));
    expect(await dialog.innerText()).not.toContain('not-a-real-key');
    expect(sandbox.read(SETTINGS)).toBe(ORIGINAL);
    expect(await accessibilityFaults(page)).toEqual([]);

    await dialog.getByRole('button', { name: 'Connect' }).click();
    await expect.poll(status).not.toEqual(['missing']);
    expect(sandbox.read(SETTINGS)).toContain('--openpets-managed');
    await page.keyboard.press('Escape');
    expect((await attributes(page, 'data-integration'))[0]).toBe('claude');

    await page.getByRole('button', { name: 'Remove Claude Code' }).click();
    await dialog.getByRole('button', { name: 'Remove' }).click();
    await expect.poll(status).toEqual(['missing']);
    expect(sandbox.read(SETTINGS)).toBe(ORIGINAL);

    const later = await open('control-center');
    expect(await later.getByRole('heading', { level: 1 }).innerText()).toBe('Sessions');
  });

  test('a first visit after the setup shows the sessions, and no welcome', async () => {
    const { sandbox, open, send } = await start();
    await sandbox.openpets(['configure', '--agent', 'zed', '--yes']);
    await send('api', { kind: 'wait', need: 'approval' });
    const page = await open('control-center');
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe('Sessions');
    await page.getByRole('link', { name: 'Integrations' }).click();
    await page.getByRole('button', { name: 'Remove Zed' }).waitFor();
    expect(await page.getByText('Welcome to OpenPets').count()).toBe(0);
  });

  test('a setup that was switched off can be removed or turned on, and is not called foreign', async () => {
    const { sandbox, open } = await start();
    const file = '.config/zed/settings.json';
    await sandbox.openpets(['configure', '--agent', 'zed', '--yes']);
    const settings = JSON.parse(sandbox.read(file));
    settings.context_servers.openpets.enabled = false;
    sandbox.write(file, JSON.stringify(settings));
    const page = await open('control-center');
    const dialog = page.getByRole('dialog');

    await page.getByRole('button', { name: 'Details of Zed' }).click();
    await dialog.getByRole('button', { name: 'Remove…' }).waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Turn on Zed' }).click();
    expect(await dialog.innerText()).not.toContain('did not write');
    await dialog.getByRole('button', { name: 'Turn on' }).click();
    await expect
      .poll(() => attributes(page, 'data-status', '[data-integration=zed]'))
      .toEqual(['installed']);
  });

  test('a file that changes after the preview is left alone until it is previewed again', async () => {
    const { sandbox, page } = await withSettings(ORIGINAL);
    const dialog = page.getByRole('dialog');
    await page.getByRole('button', { name: 'Connect Claude Code' }).click();
    await dialog.getByRole('list', { name: 'Changes' }).waitFor();

    const edited = '{ "model": "opus" }\n';
    sandbox.write(SETTINGS, edited);
    await dialog.getByRole('button', { name: 'Connect' }).click();
    await dialog.getByRole('button', { name: 'Preview again' }).click();
    expect(sandbox.read(SETTINGS)).toBe(edited);
    await dialog.getByRole('button', { name: 'Connect' }).click();
    await expect.poll(() => sandbox.read(SETTINGS)).toMatch(/"opus"[^]*--openpets-managed/);
  });

  test('the last word does not say "connected" when the hooks are turned off', async () => {
    const { page } = await withSettings('{ "disableAllHooks": true }');
    const dialog = page.getByRole('dialog');
    await page.getByRole('button', { name: 'Connect Claude Code' }).click();
    await dialog.getByRole('button', { name: 'Connect' }).click();
    await dialog.getByRole('button', { name: 'Done' }).waitFor();
    expect(await dialog.innerText()).toMatch(
      /Claude Code is set up, but turned off\.[^]*disableAllHooks/,
    );
  });

  test('the last word does not say "disconnected" when a step was skipped', async () => {
    const { sandbox, open } = await start();
    const command = installClaudeCommand(sandbox);
    await sandbox.openpets(['configure', 'claude', '--global', '--yes']);
    rmSync(command);
    const page = await open('control-center');
    const dialog = page.getByRole('dialog');
    await page.getByRole('button', { name: 'Remove Claude Code' }).click();
    await dialog.getByRole('button', { name: 'Remove' }).click();
    await dialog.getByRole('button', { name: 'Done' }).waitFor();
    expect(await dialog.innerText()).toMatch(/Claude Code is still partly connected\.[^]*Skipped/);
  });

  test('a confirmed change offers no Cancel, and its failure is shown', async () => {
    const { sandbox, page } = await withSettings(ORIGINAL);
    const waitsThenFails =
      '[ "$1" = mcp ] || exit 0\nuntil [ -e ~/go ]; do sleep 0.05; done; exit 1';
    installClaudeCommand(sandbox, `#!/bin/sh\n${waitsThenFails}\n`);
    const dialog = page.getByRole('dialog');
    await page.getByRole('button', { name: 'Connect Claude Code' }).click();
    await dialog.getByRole('button', { name: 'Connect' }).click();
    await dialog.getByText('can no longer be cancelled').waitFor();
    expect(await dialog.getByRole('button', { name: 'Cancel' }).isDisabled()).toBe(true);
    await page.keyboard.press('Escape');

    sandbox.write('go', '');
    await dialog.getByText('failed: exit 1').waitFor();
    expect(sandbox.read(SETTINGS)).toBe(ORIGINAL);
  });

  test('a conflict card gives no terminal advice, and can remove what is ours', async () => {
    const { sandbox, open } = await start();
    await sandbox.openpets(['configure', 'cursor', '--global', '--yes']);
    const theirs = '{"mcpServers":{"openpets":{"url":"x"}}}';
    sandbox.write('.cursor/mcp.json', theirs);
    const page = await open('control-center');
    const card = page.getByRole('group', { name: 'Cursor' });
    expect(await card.innerText()).toContain("someone else's server");
    expect(await card.innerText()).not.toContain('openpets configure');

    await card.getByRole('button', { name: 'Remove Cursor' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
    await page.getByText('Cursor is disconnected.').waitFor();
    expect([sandbox.read('.cursor/hooks.json'), sandbox.read('.cursor/mcp.json')]).toEqual([
      undefined,
      theirs,
    ]);
  });

  test('each profile of an agent has a card, which acts on that profile alone', async () => {
    const { sandbox, open } = await start();
    const work = sandbox.path('work');
    for (const env of [{}, { CLAUDE_CONFIG_DIR: work }]) {
      await sandbox.openpets(['configure', 'claude', '--global', '--yes'], { env });
    }
    const page = await open('control-center');
    await page.getByRole('link', { name: 'Integrations' }).click();
    await page.getByRole('button', { name: `Remove Claude Code (${work})` }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
    await expect
      .poll(() => attributes(page, 'data-status', '[data-integration=claude]'))
      .toEqual(['installed', 'missing']);
    expect(sandbox.read('work/settings.json')).toBeUndefined();
    expect(sandbox.read(SETTINGS)).toContain('--openpets-managed');
  });

  test('an unreadable config is one red card that names the file', async () => {
    const { sandbox, page } = await withSettings('{ "hooks": ');
    const card = page.getByRole('group', { name: 'Claude Code' });
    expect(await card.getAttribute('data-status')).toBe('invalid');
    expect(await card.innerText()).toContain(sandbox.path(SETTINGS));
    expect(await card.getByRole('button', { name: /^Connect/ }).count()).toBe(0);
  });

  test('a preview names the real file behind a link', async () => {
    const { sandbox, page } = await withSettings(ORIGINAL, 'dotfiles/claude/settings.json');
    symlinkSync(sandbox.path('dotfiles/claude'), sandbox.path('.claude'));
    await page.getByRole('button', { name: 'Connect Claude Code' }).click();
    await expect
      .poll(() => page.getByRole('dialog').innerText())
      .toContain(sandbox.path('dotfiles/claude/settings.json'));
  });

  test('details take a program path, refuse a bad one, and copy the entry', async () => {
    const { sandbox, context, page } = await withSettings(ORIGINAL);
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const dialog = page.getByRole('dialog');
    await page.getByRole('button', { name: 'Details of Claude Code' }).click();
    const path = dialog.getByLabel('Program path');

    await path.fill('relative/claude');
    await path.press('Enter');
    await dialog.getByRole('alert').waitFor();
    await path.fill(
      sandbox.write('bin/claude', '#!/bin/sh\necho "2.1.300 (Claude Code)"\n', 0o755),
    );
    await path.press('Enter');
    await expect
      .poll(() => page.locator('[data-integration=claude]').innerText())
      .toContain('Version 2.1.300');

    await page.keyboard.press('Escape');
    await expect
      .poll(() => attributes(page, 'aria-label', ':focus'))
      .toEqual(['Details of Claude Code']);
    const absentAgent = page.getByRole('button', { name: 'Details of Cursor' });
    expect(await absentAgent.isVisible(), 'folded away').toBe(false);
    await page.getByText('More agents').click();
    await absentAgent.click();
    await dialog.getByRole('button', { name: /^Copy/ }).click();
    await dialog.getByRole('button', { name: /^Copied/ }).waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('openpets');
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});
