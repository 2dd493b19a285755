import type { Translate, Values } from '@open-pets/messages';
import { type PageKey, loadPageTranslator } from '@open-pets/messages/pages';
import type { Language } from '@open-pets/protocol';
import { computed, shallowRef } from 'vue';

export type { PageKey };

const loaded = shallowRef<{ language: Language; translate: Translate<PageKey> }>();
let wanted: Language | undefined;

/** The language on the page, for `Intl`. */
export const language = computed(() => loaded.value?.language ?? 'en');

/** A template or a `computed` that calls this follows a change of language. A constant does not. */
export function t(key: PageKey, values?: Values): string {
  return loaded.value?.translate(key, values) ?? key;
}

/** The description of one of our agents or pets, found by its English text. Any other stays as it is. */
export function translateDescription(english: string): string {
  const key = `descriptions.${english}` as PageKey;
  const translated = t(key);
  return translated === key ? english : translated;
}

/** Fetches a language, and puts the page in it. */
export async function showLanguage(chosen: Language): Promise<void> {
  wanted = chosen;
  if (chosen === loaded.value?.language) return;
  const translate = await loadPageTranslator(chosen);
  if (chosen === wanted) loaded.value = { language: chosen, translate };
}
