import type { Language, SpeechCategory } from '@open-pets/protocol';

type Pools = Readonly<Record<SpeechCategory, readonly [string, ...string[]]>>;

export const SPEECH_POOLS: Pools = {
  thinking: ['Thinking it through', 'Let me check', 'On it', 'Working it out'],
  success: ['Done', 'That worked', 'All set', 'Nice, finished'],
  error: ['Something failed', 'Needs another look', 'Hit a snag', 'Not quite there'],
  permission: ['Approval needed'],
  question: ['Question for you'],
};

export const SPEECH_POOLS_BY_LANGUAGE: Readonly<Record<Language, Pools>> = {
  en: SPEECH_POOLS,
  'zh-Hans': {
    thinking: ['让我想想', '我来看看', '这就去办', '正在琢磨'],
    success: ['完成了', '成功了', '都搞定了', '好，收工'],
    error: ['出错了', '得再看看', '遇到点麻烦', '还差一点'],
    permission: ['需要你批准'],
    question: ['有个问题想问你'],
  },
  ja: {
    thinking: ['考えています', '確認しますね', '取りかかります', '検討中です'],
    success: ['できました', 'うまくいきました', '準備完了です', 'よし、終わりました'],
    error: ['失敗しました', '見直しが必要です', 'つまずきました', 'あと一歩です'],
    permission: ['承認が必要です'],
    question: ['質問があります'],
  },
  es: {
    thinking: ['Lo estoy pensando', 'Déjame ver', 'Voy a ello', 'Dándole vueltas'],
    success: ['Hecho', 'Funcionó', 'Todo listo', 'Bien, terminado'],
    error: ['Algo falló', 'Hay que revisarlo', 'Hubo un tropiezo', 'Aún no sale'],
    permission: ['Necesito tu aprobación'],
    question: ['Tengo una pregunta'],
  },
};

export function pickHookSpeech(
  category: SpeechCategory,
  random = Math.random,
  language: Language = 'en',
): string {
  const pool = SPEECH_POOLS_BY_LANGUAGE[language][category];
  return pool[Math.floor(random() * pool.length)] ?? pool[0];
}
