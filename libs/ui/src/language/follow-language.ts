import { chooseLanguage } from '@open-pets/messages';
import { watch, watchEffect } from 'vue';
import { useHost } from '../host/store.ts';
import { attempt } from '../host/use-action.ts';
import { language, showLanguage } from './translate.ts';

const LAST_LANGUAGE = 'openpets-language';

/** Keeps the page in the host's language. Resolves once there is one to show. */
export async function followLanguage(): Promise<void> {
  const { view } = useHost();
  // A page has things to say before it has heard from the host, so it starts as the last one ended.
  const last = localStorage.getItem(LAST_LANGUAGE);
  await showLanguage(chooseLanguage(last ? [last] : navigator.languages));

  watch(
    () => view.language,
    (next) => {
      localStorage.setItem(LAST_LANGUAGE, next);
      void attempt(showLanguage(next));
    },
  );
  watchEffect(() => (document.documentElement.lang = language.value));
}
