import * as z from 'zod';
import { INTL_FORMATTERS, INTL_METHODS } from '../bridge.ts';
import { accept } from './params.ts';
import { claimRoom } from './quotas.ts';
import type { Calls } from './scope.ts';

const word = z.string().max(100);
const callSchema = z.object({
  formatter: z.object({
    type: z.enum(INTL_FORMATTERS),
    locales: z.union([word, z.array(word).max(16)]).optional(),
    options: z.record(word, z.union([word, z.number(), z.boolean()])).optional(),
  }),
  method: z.enum(INTL_METHODS),
  args: z.array(z.unknown()),
});

/** Formats dates, numbers and lists for a sandbox, whose engine knows no locales. */
export class Formatters {
  /** Each holds memory that the garbage collector does not count, so none is made twice. */
  readonly #made = new Map<string, object>();

  /** `locale` is for a format that names none. */
  constructor(private readonly locale: string) {}

  readonly calls: Calls = {
    intl: (params) => {
      const { formatter, method, args } = accept(callSchema, params);
      const made = this.#find(formatter);
      const work: unknown = Reflect.get(made, method);
      if (typeof work !== 'function') throw new TypeError(`${formatter.type} has no ${method}.`);
      return Reflect.apply(work, made, args);
    },
  };

  #find({ type, locales, options }: z.infer<typeof callSchema>['formatter']): object {
    const key = JSON.stringify([type, locales, options]);
    if (!this.#made.has(key)) claimRoom('Intl formats', this.#made.size);
    const made =
      this.#made.get(key) ??
      Reflect.construct(Intl[type], [locales?.length ? locales : this.locale, options]);
    this.#made.set(key, made);
    return made;
  }
}
