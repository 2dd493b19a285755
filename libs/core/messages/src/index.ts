export { chooseLanguage } from './choose.ts';
export { PERMISSION_WORDS } from './permissions.ts';
export type { Translate, Values } from './translator.ts';
