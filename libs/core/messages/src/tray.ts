import type { Language } from '@open-pets/protocol';
import en from '../text/tray/en.json';
import es from '../text/tray/es.json';
import ja from '../text/tray/ja.json';
import zh from '../text/tray/zh-Hans.json';
import { type Translate, createTranslator } from './translator.ts';

export type TrayKey = keyof typeof en;

export const TRAY_TRANSLATORS: Record<Language, Translate<TrayKey>> = {
  en: createTranslator('en', en),
  'zh-Hans': createTranslator('zh-Hans', zh),
  ja: createTranslator('ja', ja),
  es: createTranslator('es', es),
};
