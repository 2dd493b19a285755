import fc from 'fast-check';
import { expect, it } from 'vitest';
import { RecordSplitter } from './records.ts';

function split(text, chunkBytes) {
  const [splitter, bytes, records] = [new RecordSplitter(), Buffer.from(text), []];
  for (let start = 0; start < bytes.length; start += chunkBytes) {
    records.push(...splitter.push(bytes.subarray(start, start + chunkBytes)));
  }
  return records;
}

it('gives back every record, however its bytes arrive', () => {
  const records = fc.array(
    fc.record({ type: fc.string({ unit: 'binary' }), data: fc.jsonValue() }),
  );
  fc.assert(
    fc.property(records, fc.integer({ min: 1, max: 50 }), (written, chunkBytes) => {
      const lines = written.map((record) => JSON.stringify(record));
      const text = lines.map((line) => `${line}\n`).join('');
      expect(split(text, chunkBytes)).toEqual(lines.map((line) => JSON.parse(line)));
    }),
    { seed: 7, numRuns: 100 },
  );
});

it('cuts a long string short, never within an escape, and keeps what follows it', () => {
  const unit = fc.array(fc.constantFrom('a', '"', '\\', '\n', '\u0001', 'é'), {
    minLength: 1,
    maxLength: 7,
  });
  fc.assert(
    fc.property(unit, fc.nat(12), (characters, lead) => {
      const output = 'x'.repeat(lead) + characters.join('').repeat(20_000);
      const [record] = split(`${JSON.stringify({ output, id: 'call' })}\n`, 65_536);
      expect(record.id).toBe('call');
      expect(record.output.length).toBeLessThan(9_000);
      expect(output.startsWith(record.output.slice(0, -1))).toBe(true);
    }),
    { seed: 7, numRuns: 60 },
  );
});

it('reads through a byte-order mark, CRLF, blank lines and a torn line', () => {
  const text = '\ufeff{"n":1}\r\n\n{"n":"tor\n[2]\n{"n":3}\n{"n":4';
  expect(split(text, 5)).toEqual([{ n: 1 }, undefined, undefined, { n: 3 }]);
});
