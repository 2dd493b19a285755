import { LANGUAGES } from '@open-pets/protocol';
import { watch, watchEffect } from 'vue';
import { useHost } from '../host/store.ts';
import { attempt } from '../host/use-action.ts';
import { language, showLanguage } from './translate.ts';

const LAST_SETTING = 'openpets-language';

/** Keeps the page in the language that is set. Resolves once there is one to show. */
export async function followLanguage(): Promise<void> {
  const host = useHost();
  // A page has things to say before it has heard from the host, so it starts as the last one ended.
  const last = localStorage.getItem(LAST_SETTING);
  await showLanguage(LANGUAGES.find((known) => known === last) ?? 'system');

  watch(
    () => (host.connection === 'live' ? host.view.settings.language : undefined),
    (setting) => {
      if (!setting) return;
      localStorage.setItem(LAST_SETTING, setting);
      void attempt(showLanguage(setting));
    },
    { immediate: true },
  );
  watchEffect(() => (document.documentElement.lang = language.value));
}
