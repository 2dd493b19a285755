import { SPEECH_POOLS_BY_LANGUAGE } from '@open-pets/agent-events';
import { useSandbox } from '@open-pets/testing/vitest';
import { expect, it } from 'vitest';
import { useCore } from '../test/core.ts';
import { localesIn } from './locale.ts';

function useCoreIn(env: Record<string, string>) {
  const sandbox = useSandbox();
  return useCore({ ...sandbox, env: { ...sandbox.env, LANG: '', ...env } });
}

it.each([
  [{}, 'en'],
  [{ LANG: 'zh_CN.UTF-8' }, 'zh-Hans'],
  [{ LANG: 'es_ES@euro' }, 'es'],
  [{ LANG: 'de_DE.UTF-8' }, 'en'],
  [{ LANG: 'en_US.UTF-8', LC_MESSAGES: 'ja_JP.UTF-8' }, 'ja'],
  [{ LANG: 'ca_ES.UTF-8', LANGUAGE: 'ca:es:en' }, 'es'],
  [{ LANG: 'ja_JP.UTF-8', LANGUAGE: 'ja', LC_ALL: 'C' }, 'en'],
])('speaks the language of the environment %j', async (env, language) => {
  expect((await useCoreIn(env)).view().language).toBe(language);
});

it('keeps only the tags of a header that Intl takes', () => {
  expect(localesIn('es-419, zh-Hans-CN;q=0.9,*;q=0.1,en-,POSIX,')).toEqual([
    'es-419',
    'zh-Hans-CN',
  ]);
});

it('words alerts and stock lines in the language that is set, and goes back to the system', async () => {
  const core = await useCoreIn({ LANG: 'es_MX.UTF-8' });
  const bubble = () => core.view().stage[0]?.bubble?.text;

  await core.call('settings.update', { language: 'ja' });
  await core.event('a', 'failed');
  expect(bubble()).toBeOneOf([...SPEECH_POOLS_BY_LANGUAGE.ja.error]);

  await core.call('settings.update', { language: 'system' });
  await core.event('b', 'failed');
  expect(core.alerts).toEqual(['claude でエラーが発生しました', 'claude tuvo un error']);
});
