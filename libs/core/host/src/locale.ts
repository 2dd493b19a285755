import type { Machine } from '@open-pets/protocol/paths';

const LOCALE = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i;

/** Reads `zh_CN.UTF-8`, `ja:en` or `es-MX,es;q=0.9` as tags that `Intl` takes. `C` names none. */
export function localesIn(list = ''): string[] {
  return list
    .split(/[:,]/)
    .map((entry) =>
      entry
        .replace(/[.@;].*/, '')
        .trim()
        .replaceAll('_', '-'),
    )
    .filter((tag) => LOCALE.test(tag));
}

/** The locales that the environment asks for, the favourite first, in the order of GNU gettext. */
export function localesOf(env: Machine['env']): string[] {
  const main = localesIn(env.LC_ALL || env.LC_MESSAGES || env.LANG);
  return main.length > 0 ? [...localesIn(env.LANGUAGE), ...main] : [];
}
