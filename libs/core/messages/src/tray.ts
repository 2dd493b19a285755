import type { Language } from '@open-pets/protocol';
import sessionsEn from '../text/sessions/en.json';
import sessionsEs from '../text/sessions/es.json';
import sessionsJa from '../text/sessions/ja.json';
import sessionsZh from '../text/sessions/zh-Hans.json';
import en from '../text/tray/en.json';
import es from '../text/tray/es.json';
import ja from '../text/tray/ja.json';
import zh from '../text/tray/zh-Hans.json';
import { type Translate, createTranslator } from './translator.ts';

/** The tray words a session's state as the list does. */
export type TrayKey = keyof typeof en | keyof typeof sessionsEn;

export const TRAY_TRANSLATORS: Record<Language, Translate<TrayKey>> = {
  en: createTranslator('en', { ...sessionsEn, ...en }),
  'zh-Hans': createTranslator('zh-Hans', { ...sessionsZh, ...zh }),
  ja: createTranslator('ja', { ...sessionsJa, ...ja }),
  es: createTranslator('es', { ...sessionsEs, ...es }),
};
