import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Trial, type TrialOptions, conformance } from '@open-pets/integration-sdk/conformance';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cursor } from './index.ts';

conformance(cursor, { test, expect });
describe('with the rule', () =>
  conformance(cursor, { test, expect, flags: { 'with-rules': true } }));

function useTrial(scope: TrialOptions['scope']) {
  const trial = new Trial(cursor, { scope });
  onTestFinished(() => trial.dispose());
  const path = (name: string) =>
    join(scope === 'user' ? trial.home : trial.project, '.cursor', name);
  return {
    trial,
    path,
    write: (name: string, text: string) => trial.write(path(name), text),
    read: (name: string) => readFileSync(path(name), 'utf8'),
    written: () =>
      Object.keys(trial.snapshot())
        .filter((name) => name.includes('.cursor'))
        .sort(),
  };
}

describe('mcp.json', () => {
  test("a project's entry names the home folder by Cursor's variable, and there are no hooks", async () => {
    const { trial, read, written } = useTrial('project');
    await trial.run('connect', { pet: 'cat' });
    expect(JSON.parse(read('mcp.json')).mcpServers.openpets).toEqual({
      type: 'stdio',
      command: 'node',
      args: ['${userHome}/.openpets/runtime/mcp.cjs', '--agent', 'cursor', '--pet', 'cat'],
    });
    expect(written()).toEqual(['project/.cursor/mcp.json']);
    expect(await trial.detect()).toMatchObject({ status: 'installed', pet: 'cat' });
  });

  test.each(['@open-pets/mcp@3.3.0', '@open-pets/mcp@latest', '@open-pets/mcp'])(
    "the existing OpenPets' entry for %s is replaced in place",
    async (spec) => {
      const { trial, write, read } = useTrial('project');
      const openpets = { type: 'stdio', command: 'npx', args: ['-y', spec] };
      write('mcp.json', JSON.stringify({ mcpServers: { openpets, other: { url: 'x' } } }));
      expect((await trial.detect()).status).toBe('needs-update');
      await trial.run('connect');
      expect(read('mcp.json')).not.toContain('npx');
      await trial.run('remove');
      expect(read('mcp.json')).toBe('{"mcpServers":{"other":{"url":"x"}}}');
    },
  );

  test.each([
    ['a comment', '// mine\n{}', 'comments are not allowed'],
    ['a trailing comma', '{"mcpServers": {},}', 'comma before the closing bracket'],
    ['too much in it', `{"a": "${'x'.repeat(256 * 1024)}"}`, 'limit of 256 KiB'],
  ])('a file with %s is refused', async (_, text, cause) => {
    const { trial, write } = useTrial('user');
    write('mcp.json', text);
    await expect(trial.run('connect', { force: true })).rejects.toThrow(cause);
  });

  test('a .cursor link that leaves the project is refused', async () => {
    const { trial } = useTrial('project');
    mkdirSync(join(trial.home, 'elsewhere'));
    symlinkSync(join(trial.home, 'elsewhere'), join(trial.project, '.cursor'));
    await expect(trial.run('connect')).rejects.toThrow('leads out of the project');
  });
});

describe('hooks.json', () => {
  test("gets a version and flat lists of observers, after the user's own", async () => {
    const { trial, write, read } = useTrial('user');
    write('hooks.json', '{"hooks":{"stop":[{"command":"mine"}]}}');
    await trial.run('connect');
    const { version, hooks } = JSON.parse(read('hooks.json'));
    expect(version).toBe(1);
    expect(hooks.stop).toEqual([
      { command: 'mine' },
      { command: expect.stringContaining('--openpets-managed'), timeout: 5 },
    ]);
    const deciding = /^(preToolUse|subagentStart|before(?!SubmitPrompt))/;
    expect(Object.keys(hooks).filter((event) => deciding.test(event))).toEqual([]);
  });
});

describe('the project rule', () => {
  const RULE = 'rules/openpets.mdc';
  const block = (body: string) =>
    `<!-- OPENPETS:CURSOR_RULES:START -->\n${body}\n<!-- OPENPETS:CURSOR_RULES:END -->\n`;
  const flag = (name: string) => ({ flags: { [name]: true } });

  test('--rules-only writes it alone, with front matter first, and that is a whole setup', async () => {
    const { trial, read, written } = useTrial('project');
    await trial.run('connect', flag('rules-only'));
    expect(written()).toEqual([`project/.cursor/${RULE}`]);
    expect(read(RULE)).toMatch(/^---\ndescription: .+\nalwaysApply: true\n---\n[^]+openpets_say/);
    expect((await trial.detect()).status).toBe('installed');
  });

  test('--remove-rules leaves the server, and a plain remove takes both', async () => {
    const { trial, written } = useTrial('project');
    await trial.run('connect', flag('with-rules'));
    await trial.run('connect', flag('remove-rules'));
    expect(written()).toEqual(['project/.cursor/mcp.json']);
    await trial.run('connect', flag('with-rules'));
    await trial.run('remove');
    expect(written()).toEqual([]);
  });

  test("the existing OpenPets' rule is brought up to date, and removed whole", async () => {
    const { trial, write, read, written } = useTrial('project');
    write(RULE, `---\r\nalwaysApply: false\r\n---\r\n${block('older words')}`);
    expect((await trial.detect()).status).toBe('needs-update');
    await trial.run('connect', flag('rules-only'));
    expect(read(RULE)).toMatch(/alwaysApply: false[^]+openpets_say/);
    await trial.run('remove');
    expect(written()).toEqual([]);
  });

  test('what the user wrote in it stays', async () => {
    const { trial, write, read } = useTrial('project');
    await trial.run('connect', flag('rules-only'));
    write(RULE, `${read(RULE)}Be brief.\n`);
    await trial.run('remove');
    expect(read(RULE)).toMatch(/^---\n[^<]+\n---\nBe brief.\n$/);
  });

  test("a file without our markers is someone else's: never removed, replaced only by force", async () => {
    const { trial, write, read } = useTrial('project');
    write(RULE, 'Mine\n');
    await expect(trial.run('connect', flag('with-rules'))).rejects.toThrow("someone else's");
    await expect(trial.run('connect', { ...flag('remove-rules'), force: true })).rejects.toThrow();
    await trial.run('connect');
    await trial.run('remove');
    expect(read(RULE)).toBe('Mine\n');
    await trial.run('connect', { ...flag('with-rules'), force: true });
    expect(read(RULE)).toContain('openpets_say');
    await trial.run('remove');
    expect(read(RULE)).toBe('Mine\n');
  });

  test.each([
    ['an unpaired marker', '\n<!-- OPENPETS:CURSOR_RULES:START -->\n', 'line 2'],
    ['too much in it', block('x'.repeat(64 * 1024)), 'limit of 64 KiB'],
  ])('a file with %s is refused', async (_, text, cause) => {
    const { trial, write } = useTrial('project');
    write(RULE, text);
    await expect(trial.run('connect', { ...flag('rules-only'), force: true })).rejects.toThrow(
      cause,
    );
  });
});
