import { onScopeDispose } from 'vue';
import { useSurface } from '../surface/surface.ts';
import { jumpToNext } from './jump.ts';

export const NEXT_KEY = 'N';

/** Where a letter is text, or picks an item by its name. */
const TAKES_LETTERS = 'input, textarea, select, [role=menu], [role=dialog]';

/** While a list is shown, one key jumps to the next session that needs the user. */
export function useNextKey(): void {
  const { window } = useSurface();

  function onKey(event: KeyboardEvent): void {
    const { key, ctrlKey, altKey, metaKey, repeat, defaultPrevented, target } = event;
    if (ctrlKey || altKey || metaKey || repeat || (target as Element).closest(TAKES_LETTERS))
      return;
    // A page may have several lists, and only the first acts.
    if (key.toUpperCase() !== NEXT_KEY || defaultPrevented) return;
    event.preventDefault();
    void jumpToNext();
  }

  window.addEventListener('keydown', onKey);
  onScopeDispose(() => window.removeEventListener('keydown', onKey));
}
