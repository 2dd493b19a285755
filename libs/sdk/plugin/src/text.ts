import { UNPRINTABLE } from '@open-pets/agent-events';
import * as z from 'zod';

/** Keeps line breaks, and nothing else that could move a cursor. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (character === '\n' ? character : ' '));
}

export function oneLine(text: string): string {
  return printable(text).replaceAll('\n', ' ').trim();
}

/** A line that the host draws beside its own, such as a title or a button's text. */
export function label(maxLength: number): z.ZodString {
  return z.string().overwrite(oneLine).min(1).max(maxLength);
}

/** As `label`, where a blank one counts as none. */
export function optionalLabel(maxLength: number): z.ZodOptional<z.ZodType<string | undefined>> {
  const text = z.string().overwrite(oneLine).max(maxLength);
  return text.transform((line) => line || undefined).optional();
}

/** Names a command, a schedule, a field or an asset. */
export const identifier = z
  .string()
  .regex(/^[A-Za-z0-9][\w.:-]{0,127}$/, 'must be a short name of letters, digits and . _ : -');

export const CLOCK_TIME = /^([01]\d|2[0-3]):[0-5]\d$/;

export type Messages = Record<string, string>;

const REFERENCE = '$t:';

/** The key that a string such as `$t:title` refers to. */
export function messageKey(value: unknown): string | undefined {
  return typeof value === 'string' && value.startsWith(REFERENCE)
    ? value.slice(REFERENCE.length)
    : undefined;
}

/** Merges the catalogs that serve a locale, such as `en`, `zh`, `zh-Hans` and `zh-CN`. */
export function messagesFor(catalogs: Record<string, Messages>, locale: string): Messages {
  const { language, script } = new Intl.Locale(locale).maximize();
  const translated = [language, `${language}-${script}`, locale]
    .flatMap((name) => Object.entries(catalogs[name] ?? {}))
    // Translation tools leave a line empty until somebody has translated it.
    .filter(([, message]) => message !== '');
  return { ...catalogs.en, ...Object.fromEntries(translated) };
}

export function translate(messages: Messages, key: string, values: object = {}): string {
  const known = new Map(Object.entries(values));
  const message = Object.hasOwn(messages, key) ? String(messages[key]) : key;
  return message.replace(/\{(\w+)\}/g, (whole, name: string) => String(known.get(name) ?? whole));
}

/** Parses JSON, putting the message in place of each `$t:` reference. */
export function parseTranslated(json: string, messages: Messages): unknown {
  return JSON.parse(json, (_, value: unknown) => {
    const key = messageKey(value);
    return key === undefined ? value : translate(messages, key);
  });
}
