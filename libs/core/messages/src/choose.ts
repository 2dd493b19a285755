import { LANGUAGES, type Language, type Settings } from '@open-pets/protocol';

const baseOf = (locale: string): string | undefined => locale.toLowerCase().split(/[-_]/)[0];

/** The language that is set, else the first of the system's locales that we have, else English. */
export function chooseLanguage(
  setting: Settings['language'],
  systemLocales: readonly string[],
): Language {
  if (setting !== 'system') return setting;
  const matches = systemLocales.flatMap((locale) =>
    LANGUAGES.filter((language) => baseOf(language) === baseOf(locale)),
  );
  return matches[0] ?? 'en';
}
