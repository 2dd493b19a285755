import { fail } from 'node:assert';
import { inspect, isDeepStrictEqual } from 'node:util';
import type { RecordedCalls, TestHarness } from '../types/testing.ts';

type Assertions = Pick<TestHarness, keyof TestHarness & `expect${string}`>;

function matches(text: string | undefined, expected: string | RegExp): boolean {
  if (text === undefined) return false;
  return typeof expected === 'string' ? text.includes(expected) : text.search(expected) >= 0;
}

function missed(what: string, expected: unknown, seen: unknown): never {
  fail(`Expected ${what} ${inspect(expected)}, but there was ${inspect(seen, { depth: 4 })}.`);
}

export function createAssertions(calls: RecordedCalls): Assertions {
  return {
    expectSpoke(text) {
      if (!calls.speak.some((line) => matches(line, text))) missed('the line', text, calls.speak);
    },
    expectReacted(reaction) {
      if (!calls.react.includes(reaction)) missed('the reaction', reaction, calls.react);
    },
    expectBubble(expected) {
      const { textMatch, ...properties } = expected;
      const found = calls.bubbles.findLast(
        ({ spec }) =>
          (textMatch === undefined || matches(spec.text ?? spec.markdown, textMatch)) &&
          isDeepStrictEqual({ ...spec, ...properties }, spec),
      );
      const seen = calls.bubbles.map(({ spec }) => spec);
      return found ?? missed('a bubble with', expected, seen);
    },
    expectScheduled(id) {
      if (!calls.schedules.has(id)) missed('the schedule', id, [...calls.schedules.keys()]);
    },
    expectStored(key, expected) {
      if (!calls.storage.has(key)) missed('the stored key', key, [...calls.storage.keys()]);
      const value = calls.storage.get(key);
      const fits =
        typeof expected === 'function' ? expected(value) : isDeepStrictEqual(value, expected);
      if (expected !== undefined && !fits) missed(`"${key}" to hold`, expected, value);
    },
    expectNotified(text = '') {
      const sent = calls.notifications;
      if (!sent.some(({ title, body }) => matches(title, text) || matches(body, text))) {
        missed('the notification', text, sent);
      }
    },
    expectNetCall(url) {
      const found = calls.netCalls.findLast((call) => matches(call.url, url));
      return found ?? missed('a request to', url, calls.netCalls);
    },
    expectNoErrors() {
      if (calls.errors.length > 0) fail(`The plugin had errors:\n${calls.errors.join('\n')}`);
    },
  };
}
