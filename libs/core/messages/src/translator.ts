import {
  type CoreContext,
  compile,
  createCoreContext,
  registerMessageCompiler,
  translate,
} from '@intlify/core-base';
import type { Language } from '@open-pets/protocol';

/** What fills a message's placeholders. `count` also chooses between its singular and plural. */
export type Values = Record<string, string | number>;

/** Gives plain text. A value is never read as markup, or as part of the message. */
export type Translate<Key extends string> = (key: Key, values?: Values) => string;

function createContext(locale: string, messages: Record<string, string>): CoreContext {
  // This compiler interprets a message, so it needs no `eval`.
  registerMessageCompiler(compile);
  return createCoreContext({
    locale,
    messages: { [locale]: messages },
    warnHtmlMessage: false,
  }) as CoreContext;
}

/** Does no work until the first message is asked for. */
export function createTranslator<Key extends string>(
  language: Language,
  messages: Record<Key, string>,
): Translate<Key> {
  let context: CoreContext | undefined;
  return (key, values = {}) => {
    context ??= createContext(language, messages);
    return translate(context, key as string, { ...values }) as string;
  };
}
