import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Authorship } from '../authorship.ts';
import { TomlDocument } from './toml-document.ts';

const SERVER = ['servers', 'openpets'];
const OURS = { command: 'C:\\node "x"', args: ['a', '--pet'] };
const HOOK = { hooks: [{ type: 'command', command: 'ours' }] };
const isOurs = (item) => JSON.stringify(item).includes('ours');

/** Each edit opens the text afresh, with the receipt of those before it. */
function useToml(text: string) {
  const receipt = {};
  const open = () =>
    new TomlDocument({ path: '/a.toml', syntax: 'toml' }, text, {
      receipt,
      authorship: new Authorship(),
    });
  const edit = (change) => {
    const toml = open();
    change(toml);
    return (text = toml.finish());
  };
  return { edit, get: (path) => open().get(path) };
}

test.each([
  ['', '[servers.openpets]\nrun = ["a", 1]\n'],
  ['a = 1 # mine', 'a = 1 # mine\n\n[servers.openpets]\nrun = ["a", 1]'],
  ['[servers]\r\n', '[servers]\r\n\r\n[servers.openpets]\r\nrun = ["a", 1]\r\n'],
  ['servers = { b = 2 }\n', 'servers = { b = 2, openpets = { run = ["a", 1] } }\n'],
])("a table is written in the file's own style: %j", (original, expected) => {
  expect(useToml(original).edit((toml) => toml.set(SERVER, { run: ['a', 1] }))).toBe(expected);
});

test("an entry in a list of tables goes last, is updated where it stands, and leaves the user's", () => {
  const first = '[[hooks.Stop]]\n[[hooks.Stop.hooks]]\ncommand = "first"\n';
  const last = '\n[[hooks.Stop]] # mine\nmatcher = "last"\n';
  const setTo = (items) => (toml) => toml.setItems(['hooks', 'Stop'], isOurs, items);
  const added = useToml(first).edit(setTo([{ command: 'ours' }]));
  expect(added).toBe(`${first}\n[[hooks.Stop]]\ncommand = "ours"\n`);

  const { edit } = useToml(added + last);
  expect(edit(setTo([{ command: 'ours', timeout: 3 }]))).toBe(`${added}timeout = 3\n${last}`);
  expect(edit(setTo([]))).toBe(first + last);
});

test("a table within a list's entry goes before the next entry", () => {
  const { edit, get } = useToml('[[a]]\nn = 1\n[[a]]\nn = 2\n');
  edit((toml) => toml.setItems(['a', 0, 'hooks'], isOurs, [{ command: 'ours' }]));
  expect(get(['a'])).toEqual([{ n: 1, hooks: [{ command: 'ours' }] }, { n: 2 }]);
});

test('an update keeps the keys and comments that the user added, and removal the comments', () => {
  const { edit } = useToml("[servers.openpets] # why\ncommand = 'old' # how\ntimeout = 5\n");
  expect(edit((toml) => toml.set([...SERVER, 'command'], 'new'))).toBe(
    '[servers.openpets] # why\ncommand = "new" # how\ntimeout = 5\n',
  );
  expect(edit((toml) => toml.remove(SERVER))).toBe('# why\n# how\n');
});

test('only the table that was displaced last comes back', () => {
  const displace = (toml) => toml.set(SERVER, OURS, { displace: true });
  const once = useToml('[servers.openpets]\nurl = "first"\n').edit(displace);
  const { edit, get } = useToml(once.replace(/^command.*\n.*/m, 'url = "second"'));
  edit(displace);
  edit((toml) => toml.remove(SERVER));
  expect(get(SERVER)).toEqual({ url: 'second' });
});

test.each([
  ['a = 1\nb = hunter2\n', 'line 2: This is not valid TOML'],
  ['a = 1\na = 2\n', 'line 2: This is not valid TOML'],
  ['\nservers = "hunter2"\n', 'line 2: "servers" should be a table.'],
  [`a = ${'['.repeat(200)}${']'.repeat(200)}`, 'deeper than the limit of 128'],
])('%j is refused, and not quoted', (text, message) => {
  const editing = () => useToml(text).edit((toml) => toml.set(SERVER, OURS));
  expect(editing).toThrow(message);
  expect(editing).not.toThrow('hunter2');
});

test('a key named __proto__ is a key like any other', () => {
  expect(Object.keys(useToml('[__proto__]\npolluted = 1\n').get([]))).toEqual(['__proto__']);
  expect({}).not.toHaveProperty('polluted');
});

/** For each table that we edit, the ways in which a file may have it: as top-level pairs, and as sections. */
const SPELLINGS = [
  [
    [],
    ['servers = {}'],
    ['servers = { a.b = 1, }'],
    ['servers = { openpets = { url = "x" }, z = 1 }'],
    ['servers.other.command = "x"'],
    ['servers.openpets.url = "x"', '[servers.openpets.env]\nA = "b"'],
    ['', '[servers]'],
    ['', '[servers]\n  openpets = {url="x"} # theirs'],
    [
      '',
      '[ servers . "openpets" ] # theirs\n\n# note\nurl = """\nx\n"""',
      "[servers.openpets.env]\n\tA = 'b'",
    ],
  ],
  [
    [],
    ['hooks.Stop = []'],
    ['hooks = { Stop = [ { a = 1 } ] }'],
    ['hooks = {}'],
    ['hooks.Stop = [\n  { a = 1 }, # first\n]'],
    ['', '[[hooks.Stop]]\n[[hooks.Stop.hooks]]\na = 1'],
    ['', '[hooks.state."/a:b"]\nhash = "x"'],
  ],
  [
    [],
    ['features.other = 1'],
    ['', '[features]'],
    ['', '[features.deep]\na = 1979-05-27'],
    ['features = { a = 0x1F }'],
  ],
];

const configText = fc
  .tuple(
    fc.tuple(...SPELLINGS.map((ways) => fc.constantFrom(...ways))),
    fc.constantFrom('\n', '\n\n', '\n# note\n', '  \n\n\n'),
    fc.constantFrom('', '\n', '\n\n', '\n# end'),
    fc.constantFrom('\n', '\r\n'),
  )
  .chain(([chosen, gap, end, eol]) => {
    const sections = chosen.flatMap((way) => way.slice(1));
    return fc.shuffledSubarray(sections, { minLength: sections.length }).map((shuffled) => {
      const statements = [...chosen.map(([pair]) => pair), ...shuffled].filter(Boolean);
      return (statements.join(gap) + end).replaceAll('\n', eol);
    });
  });

test('edits have their effect, and their reverse in any order gives back every byte', () => {
  const reverses = fc.shuffledSubarray(
    [
      (toml) => toml.remove(SERVER),
      (toml) => toml.setItems(['hooks', 'Stop'], isOurs, []),
      (toml) => toml.remove(['features', 'pets']),
      (toml) => toml.remove(['version']),
    ],
    { minLength: 4 },
  );
  const property = fc.property(configText, reverses, (original, removals) => {
    const { edit, get } = useToml(original);
    const { servers, hooks, features } = get([]);
    edit((toml) => toml.set(SERVER, OURS, { displace: true }));
    edit((toml) => toml.setItems(['hooks', 'Stop'], isOurs, [{ command: 'ours' }, HOOK]));
    edit((toml) => toml.setItems(['hooks', 'Stop'], isOurs, [HOOK]));
    edit((toml) => toml.set(['features', 'pets'], true));
    edit((toml) => toml.set(['version'], 1));
    expect(get([])).toEqual({
      servers: { ...servers, openpets: OURS },
      hooks: { ...hooks, Stop: [...(hooks?.Stop ?? []), HOOK] },
      features: { ...features, pets: true },
      version: 1,
    });
    expect(removals.map(edit).at(-1)).toBe(original);
  });
  expect(() =>
    fc.assert(property, { seed: 1, numRuns: 200, includeErrorInReport: true }),
  ).not.toThrow();
});
