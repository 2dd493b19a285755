import { onScopeDispose, watch } from 'vue';
import { call } from '../../host/api.ts';
import { useHost } from '../../host/store.ts';

/** Only a page knows the system's theme, so it tells the plugins while any is turned on. */
export function useThemeReport(): void {
  const { view } = useHost();
  const dark = matchMedia('(prefers-color-scheme: dark)');
  const anyEnabled = (): boolean => view.plugins.plugins.some(({ enabled }) => enabled);

  function report(): void {
    if (!anyEnabled()) return;
    // It fails only when the host is gone, and the page reports again once that is back.
    call('plugins.theme', { theme: dark.matches ? 'dark' : 'light' }).catch(() => undefined);
  }

  watch(anyEnabled, report, { immediate: true });
  dark.addEventListener('change', report);
  onScopeDispose(() => dark.removeEventListener('change', report));
}
