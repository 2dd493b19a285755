import { LANGUAGES, type Language } from '@open-pets/protocol';

const baseOf = (locale: string): string | undefined => locale.toLowerCase().split('-')[0];

/** The language of the first of these locales that we have one for, else English. */
export function chooseLanguage(locales: readonly string[]): Language {
  const matches = locales.flatMap((locale) =>
    LANGUAGES.filter((language) => baseOf(language) === baseOf(locale)),
  );
  return matches[0] ?? 'en';
}
