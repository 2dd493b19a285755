import type { Language } from '@open-pets/protocol';
import en from '../text/host/en.json';
import es from '../text/host/es.json';
import ja from '../text/host/ja.json';
import zh from '../text/host/zh-Hans.json';
import { type Translate, createTranslator } from './translator.ts';

export type HostKey = keyof typeof en;

export const HOST_TRANSLATORS: Record<Language, Translate<HostKey>> = {
  en: createTranslator('en', en),
  'zh-Hans': createTranslator('zh-Hans', zh),
  ja: createTranslator('ja', ja),
  es: createTranslator('es', es),
};
