import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLI, DIST } from '@open-pets/testing';
import { useSandbox } from '@open-pets/testing/vitest';
import { parse } from 'shell-quote';
import { expect, it } from 'vitest';

const ROOT = dirname(DIST);
const pages = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');

/** The arguments of each `openpets` line in a page's shell blocks. */
function commandsOf(page) {
  const blocks = [...read(page).matchAll(/^```sh\n([^]*?)^```/gm)].map(([, block]) => block);
  const lines = blocks
    .flatMap((block) => block.split('\n'))
    .filter((line) => line.startsWith('openpets '));
  return lines.map((line) => {
    const [, ...words] = parse(line);
    const end = words.findIndex((word) => typeof word !== 'string');
    return end < 0 ? words : words.slice(0, end);
  });
}

function anchorsOf(path) {
  const headings = readFileSync(path, 'utf8').match(/^#+ .*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .replace(/^#+ /, '')
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

it('has no broken link', () => {
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)]*))?[)"]/g)]
      .filter(([, file, anchor]) => {
        const path = join(ROOT, file ? join(dirname(page), file) : page);
        return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

it('shows only commands and flags that exist', async () => {
  const sandbox = useSandbox();
  const helps = new Map();
  const helpOf = async (...names) => {
    if (!helps.has(names.join()))
      helps.set(names.join(), await sandbox.openpets([...names, '--help']));
    return helps.get(names.join());
  };

  for (const [name, ...args] of pages.flatMap(commandsOf)) {
    const own = await helpOf(name);
    const hasSubcommand = new RegExp(`^ {2}${args[0]?.replace(/[^a-z]/g, '.')}[ |]`, 'm').test(
      own.stdout.split('Commands:')[1] ?? '',
    );
    const help = hasSubcommand ? await helpOf(name, args[0]) : own;
    const unknown = args.filter(
      (arg) => arg.startsWith('--') && !(own.stdout + help.stdout).includes(arg),
    );
    expect({ code: help.code, unknown }, `openpets ${name} ${args.join(' ')}`).toEqual({
      code: 0,
      unknown: [],
    });
  }
});

it('takes a newcomer from the demo to a clean home', async () => {
  const sandbox = useSandbox();
  const settings = '{\r\n\t"model": "opus"\r\n}';
  sandbox.write('.claude/settings.json', settings);
  const [[start, ...flags], ...steps] = commandsOf('docs/getting-started.md');
  const host = sandbox.spawn(process.execPath, [CLI, start, ...flags]);
  await expect.poll(() => host.output.stdout).toContain('ticket=');

  const said = [];
  for (const args of steps) {
    // There is no terminal here to answer at.
    const asks = ['setup', 'remove'].includes(args[0]);
    const { code, stdout, stderr } = await sandbox.openpets(asks ? [...args, '--yes'] : args);
    expect({ code, stderr }, `openpets ${args.join(' ')}`).toEqual({ code: 0, stderr: '' });
    said.push(stdout);
  }

  expect(said.join()).toMatch(/Claude Code \(user scope\): connected[^]*demo-shop[^]*disconnected/);
  expect(sandbox.read('.claude/settings.json')).toBe(settings);
  expect(await host.finished).toMatchObject({ code: 0 });
});
