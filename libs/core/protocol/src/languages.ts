export const LANGUAGES = ['en', 'zh-Hans', 'ja', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];
