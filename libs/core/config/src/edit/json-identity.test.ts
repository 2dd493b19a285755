import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import type { Receipt } from '../origins.ts';
import { JsonDocument } from './json-document.ts';

/** Config text with white space, and in JSONC comments and trailing commas, wherever allowed. */
function configText(syntax: 'json' | 'jsonc') {
  const spaces = ['', '', ' ', '\t', '\n', '\n  ', '\r\n', '\r\n\t', '  \n\n    '];
  const comments = ['// a, b } \n', '//\r\n', '/* "x": [ */', '/*\n*/', ' // https://a.b\n  '];
  const gap = fc
    .array(fc.constantFrom(...spaces, ...(syntax === 'jsonc' ? comments : [])), { maxLength: 2 })
    .map((parts) => parts.join(''));
  const padded = (inner: fc.Arbitrary<string>) => fc.tuple(gap, inner, gap).map((t) => t.join(''));
  const enclosed = (open: string, members: fc.Arbitrary<string[]>, close: string) =>
    fc.tuple(members, fc.boolean(), gap).map(([list, trailing, end]) => {
      const comma = trailing && list.length > 0 && syntax === 'jsonc' ? ',' : '';
      return open + list.join(',') + comma + end + close;
    });
  const list = (item: fc.Arbitrary<string>) =>
    enclosed('[', fc.array(padded(item), { maxLength: 3 }), ']');
  const object = (fields: Record<string, fc.Arbitrary<string>>) => {
    const members = Object.entries(fields).map(([key, value]) =>
      fc.tuple(padded(fc.constant(`"${key}"`)), padded(value)).map((pair) => pair.join(':')),
    );
    return enclosed(
      '{',
      fc.tuple(...members).chain((all) => fc.shuffledSubarray(all)),
      '}',
    );
  };
  const scalar = fc.constantFrom('1.50', '1E3', '-0', 'null', '"a\\/b"', '"é😀"', '"// }"');
  const any = fc.oneof(scalar, list(scalar), object({ k: scalar }));
  const root = object({
    theme: any,
    servers: object({ other: any, more: any }),
    hooks: object({ Stop: list(any), Start: list(any), Other: any }),
  });
  return fc.oneof({ weight: 9, arbitrary: padded(root) }, { weight: 1, arbitrary: gap });
}

const isOurs = (item: unknown) => JSON.stringify(item).includes('managed');

const install = (pet: string, events: string[]) => (json: JsonDocument) => {
  json.set(['servers', 'openpets'], { command: 'node', args: ['mcp', pet] });
  for (const event of ['Stop', 'Start']) {
    json.setItems(
      ['hooks', event],
      isOurs,
      events.includes(event) ? [{ managed: pet }, 'managed'] : [],
    );
  }
};

function remove(json: JsonDocument) {
  for (const event of json.keys(['hooks']).filter((key) => key !== 'Other')) {
    json.setItems(['hooks', event], isOurs, []);
  }
  json.remove(['servers', 'openpets']);
}

function isSubsequence(part: string, whole: string) {
  let reached = 0;
  return part.split('').every((unit) => (reached = whole.indexOf(unit, reached) + 1) > 0);
}

test.each(['json', 'jsonc'] as const)(
  'in generated %s, install then remove is the identity',
  (syntax) => {
    const events = fc.subarray(['Stop', 'Start']);
    const property = fc.property(configText(syntax), events, events, (original, first, second) => {
      const receipt: Receipt = {};
      const edit = (text: string, change: (json: JsonDocument) => void) => {
        const json = new JsonDocument({ path: '/config', syntax }, text, receipt);
        change(json);
        return json.finish();
      };
      const installed = edit(original, install('cat', first));
      expect(isSubsequence(original.replace(/\s/g, ''), installed)).toBe(true);
      expect(parse(installed).servers.openpets.args).toEqual(['mcp', 'cat']);
      expect(edit(installed, install('cat', first))).toBe(installed);

      const changed = edit(installed, install('dog', second));
      expect(changed).not.toContain('cat');
      expect(edit(changed, remove)).toBe(original);
    });
    fc.assert(property, { seed: 2027, numRuns: 1500 });
  },
);

test('removing a member from anywhere leaves valid text that holds the others', () => {
  const property = fc.property(
    configText('jsonc'),
    fc.constantFrom('servers', 'hooks'),
    (text, key) => {
      const { [key]: _, ...rest } = parse(text) ?? {};
      const json = new JsonDocument({ path: '/config', syntax: 'jsonc' }, text, {});
      json.remove([key]);
      const reread = new JsonDocument({ path: '/config', syntax: 'jsonc' }, json.finish(), {});
      expect(reread.get([]) ?? {}).toEqual(rest);
      expect(isSubsequence(json.finish(), text)).toBe(true);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 1000 });
});
