export { chooseLanguage } from './choose.ts';
export type { Translate, Values } from './translator.ts';
