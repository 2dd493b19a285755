import { type InjectionKey, type Ref, computed, inject, ref } from 'vue';
import { desktop } from '../host/desktop.ts';

/** A window that we draw in. Picture-in-Picture stays visible while its opener's tab is hidden. */
export interface Surface {
  window: Window;
  visible: Readonly<Ref<boolean>>;
  reducedMotion: Readonly<Ref<boolean>>;
  width: Readonly<Ref<number>>;
  pixelRatio: Readonly<Ref<number>>;
}

export const SURFACE: InjectionKey<Surface> = Symbol('surface');

function mediaQuery(window: Window, query: string): Ref<boolean> {
  const list = window.matchMedia(query);
  const matches = ref(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return matches;
}

export function createSurface(window: Window): Surface {
  const { document } = window;
  const hidden = ref(document.hidden);
  document.addEventListener('visibilitychange', () => (hidden.value = document.hidden));

  const paused = ref(false);
  desktop?.onPause((value) => (paused.value = value));

  const width = ref(window.innerWidth);
  window.addEventListener('resize', () => (width.value = window.innerWidth));

  const pixelRatio = ref(1);
  const followPixelRatio = (): void => {
    pixelRatio.value = window.devicePixelRatio;
    window
      .matchMedia(`(resolution: ${pixelRatio.value}dppx)`)
      .addEventListener('change', followPixelRatio, { once: true });
  };
  followPixelRatio();

  return {
    window,
    visible: computed(() => !hidden.value && !paused.value),
    reducedMotion: mediaQuery(window, '(prefers-reduced-motion: reduce)'),
    width,
    pixelRatio,
  };
}

export function useSurface(): Surface {
  return inject(SURFACE) as Surface;
}
