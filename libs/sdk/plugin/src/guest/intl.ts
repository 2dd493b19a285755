import { INTL_FORMATTERS, INTL_METHODS } from '../bridge.ts';
import type { Link } from './link.ts';

type Options = Record<string, unknown>;

const DATE = {
  usual: ['year', 'month', 'day'],
  others: ['weekday', 'dateStyle'],
};
const TIME = {
  usual: ['hour', 'minute', 'second'],
  others: ['dayPeriod', 'fractionalSecondDigits', 'timeStyle'],
};
const DATE_METHODS = {
  toLocaleString: [DATE, TIME],
  toLocaleDateString: [DATE],
  toLocaleTimeString: [TIME],
};

/** A method shows its usual fields unless the options choose some. */
function withUsualFields(options: Options, parts: (typeof DATE)[]): Options {
  const usual = parts.flatMap((part) => part.usual);
  const fields = [...usual, ...parts.flatMap((part) => part.others)];
  if (fields.some((field) => options[field] !== undefined)) return options;
  return { ...options, ...Object.fromEntries(usual.map((field) => [field, 'numeric'])) };
}

/**
 * QuickJS has no `Intl`, and its `toLocale…String` methods ignore the locale and the options.
 * The runtime formats for it.
 */
export function installIntl(link: Link): void {
  const formatterOf = (type: string) =>
    // Not an arrow, since a plugin may call it with `new`.
    function (locales?: unknown, options?: unknown): object {
      const call = (method: string, args: unknown[]): unknown =>
        link.call('intl', {
          formatter: { type, locales, options },
          method,
          args: args.map((value) => (value instanceof Date ? value.getTime() : value)),
        });
      return Object.fromEntries(
        INTL_METHODS.map((method) => [method, (...args: unknown[]) => call(method, args)]),
      );
    };
  const formatters = Object.fromEntries(INTL_FORMATTERS.map((type) => [type, formatterOf(type)]));
  Object.assign(globalThis, { Intl: formatters });

  for (const [method, parts] of Object.entries(DATE_METHODS)) {
    Reflect.set(Date.prototype, method, function (this: Date, locales?: string, options = {}) {
      if (Number.isNaN(this.getTime())) return String(this);
      return Intl.DateTimeFormat(locales, withUsualFields(options, parts)).format(this);
    });
  }
  Number.prototype.toLocaleString = function (this: number, locales?: string, options?: object) {
    return Number.isFinite(this) ? Intl.NumberFormat(locales, options).format(this) : String(this);
  };
}
