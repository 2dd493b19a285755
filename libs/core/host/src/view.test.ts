import * as Effect from 'effect/Effect';
import { expect, it } from 'vitest';
import { View } from './view.ts';

it('tells subscribers only of the parts that differ', () => {
  const messages = [];
  Effect.gen(function* () {
    const view = yield* View;
    yield* view.subscribe((message) => messages.push(message));
    view.publish({ links: [] });
    view.publish({ links: [], language: 'ja' });
    view.publish({ language: 'ja' });
    view.publish({ language: 'en' });
  }).pipe(Effect.scoped, Effect.provide(View.layer), Effect.runSync);

  expect(messages).toEqual([{ view: { language: 'ja' } }, { view: { language: 'en' } }]);
});
