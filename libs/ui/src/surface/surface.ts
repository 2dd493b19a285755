import { type InjectionKey, type Ref, computed, inject, ref } from 'vue';
import { desktop } from '../host/desktop.ts';

/** A window that we draw in. Picture-in-Picture stays visible while its opener's tab is hidden. */
export interface Surface {
  window: Window;
  visible: Readonly<Ref<boolean>>;
  reducedMotion: Readonly<Ref<boolean>>;
  pixelRatio: Readonly<Ref<number>>;
}

export const SURFACE: InjectionKey<Surface> = Symbol('surface');

export function createSurface(window: Window): Surface {
  const { document } = window;
  const hidden = ref(document.hidden);
  document.addEventListener('visibilitychange', () => (hidden.value = document.hidden));

  const paused = ref(false);
  desktop?.onPause((value) => (paused.value = value));

  const motionQuery = window.matchMedia('(prefers-reduced-motion: reduce)');
  const reducedMotion = ref(motionQuery.matches);
  motionQuery.addEventListener('change', ({ matches }) => (reducedMotion.value = matches));

  const pixelRatio = ref(1);
  const followPixelRatio = (): void => {
    pixelRatio.value = window.devicePixelRatio;
    window
      .matchMedia(`(resolution: ${pixelRatio.value}dppx)`)
      .addEventListener('change', followPixelRatio, { once: true });
  };
  followPixelRatio();

  const visible = computed(() => !hidden.value && !paused.value);
  return { window, visible, reducedMotion, pixelRatio };
}

export function useSurface(): Surface {
  return inject(SURFACE) as Surface;
}
