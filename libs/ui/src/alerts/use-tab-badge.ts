import { watchEffect } from 'vue';
import { useHost } from '../host/store.ts';

/** Puts the "needs you" count in the tab's title and icon, where a background tab still shows. */
export function useTabBadge(): void {
  const host = useHost();
  const { title } = document;
  const icon = document.querySelector('link[rel=icon]');
  watchEffect(() => {
    document.title = host.needsYou > 0 ? `(${host.needsYou}) ${title}` : title;
    icon?.setAttribute('href', host.needsYou > 0 ? '/icon-needs-you.svg' : '/icon.svg');
  });
}
