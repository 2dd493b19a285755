import { watch } from 'vue';
import { useSurface } from './surface.ts';

/**
 * Runs `tick` when `source` changes, and again at the epoch time that it returns, if it returns
 * one. Nothing runs while the window is hidden, and missed ticks are skipped.
 */
export function useTicker<Value>(
  source: () => Value,
  tick: (value: Value) => number | undefined,
): void {
  const { window, visible } = useSurface();
  watch(
    [source, visible],
    ([value], _previous, onCleanup) => {
      if (!visible.value) return;
      let timer: number | undefined;
      const run = (): void => {
        const next = tick(value);
        if (next !== undefined) timer = window.setTimeout(run, Math.ceil(next - Date.now()));
      };
      onCleanup(() => window.clearTimeout(timer));
      run();
    },
    { immediate: true, flush: 'post' },
  );
}
