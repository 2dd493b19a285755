import { type ButtonHTMLAttributes, type Ref, ref } from 'vue';
import { desktop } from '../host/desktop.ts';
import type { AnimationName } from '../sprite/animations.ts';

/** A hand moves a little during any click. */
const SLACK_PX = 4;

interface Drag {
  /** The pet runs the way that it is carried. */
  movement: Ref<AnimationName | undefined>;
  handlers: ButtonHTMLAttributes;
}

/** Tells a drag of the window from a click on the pet. */
export function useDrag(onClick: () => void): Drag {
  const movement = ref<AnimationName>();
  let last: PointerEvent | undefined;
  let dragged = false;

  const handlers: ButtonHTMLAttributes = {
    onPointerdown(event) {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      last = event;
      dragged = false;
    },
    onPointermove(event) {
      if (!last) return;
      const across = event.screenX - last.screenX;
      if (Math.hypot(across, event.screenY - last.screenY) < SLACK_PX) return;
      if (!dragged) desktop?.startDrag();
      dragged = true;
      last = event;
      if (across !== 0) movement.value = across < 0 ? 'running-left' : 'running-right';
    },
    onLostpointercapture() {
      if (dragged) desktop?.endDrag();
      last = undefined;
      movement.value = undefined;
    },
    onClick(event) {
      // The click that ends a drag is marked, so that other listeners can ignore it too.
      if (dragged) event.preventDefault();
      else onClick();
      dragged = false;
    },
  };
  return { movement, handlers };
}
