import type { Language } from '@open-pets/protocol';
import { type Translate, createTranslator } from '../translator.ts';
import type english from './en.ts';

export type PageKey = keyof typeof english;

/** Each language becomes a file of its own, so a page fetches only the one that it shows. */
const LOADERS: Record<Language, () => Promise<{ default: Record<PageKey, string> }>> = {
  en: () => import('./en.ts'),
  'zh-Hans': () => import('./zh-Hans.ts'),
  ja: () => import('./ja.ts'),
  es: () => import('./es.ts'),
};

export async function loadPageTranslator(language: Language): Promise<Translate<PageKey>> {
  return createTranslator(language, (await LOADERS[language]()).default);
}
