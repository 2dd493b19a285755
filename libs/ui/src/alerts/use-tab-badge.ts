import { watchEffect } from 'vue';
import { useHost } from '../host/store.ts';
import { t } from '../language/translate.ts';

/** A struck-out grey tile. It is part of the script, because a host that is gone serves no file. */
const LOST_ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">' +
    '<rect width="32" height="32" rx="9" fill="#77727f"/>' +
    '<path d="M10 10l12 12m0-12L10 22" stroke="#fff" stroke-width="4" stroke-linecap="round"/></svg>',
)}`;

/** Puts the "needs you" count, or a lost host, in the title and icon, where a background tab shows. */
export function useTabBadge(titleOf = (): string => 'OpenPets'): void {
  const host = useHost();

  function look(): [title: string, icon: string] {
    const title = titleOf();
    if (host.connection === 'lost' || host.connection === 'signed-out') {
      return [t('common.notConnected', { title }), LOST_ICON];
    }
    if (host.needsYou > 0) return [`(${host.needsYou}) ${title}`, '/icon-needs-you.svg'];
    return [title, '/icon.svg'];
  }

  watchEffect(() => {
    const [words, icon] = look();
    document.title = words;
    document.querySelector('link[rel=icon]')?.setAttribute('href', icon);
  });
}
