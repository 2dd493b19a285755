import type { ButtonHTMLAttributes } from 'vue';
import { desktop } from '../host/desktop.ts';

/** A hand moves a little during any click. */
const SLACK_PX = 4;

/** Tells a drag of the window from a click on the pet. */
export function useDrag(onClick: () => void): ButtonHTMLAttributes {
  let press: PointerEvent | undefined;
  let dragged = false;

  return {
    onPointerdown(event) {
      if (event.button !== 0) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      press = event;
      dragged = false;
    },
    onPointermove(event) {
      if (!press || dragged) return;
      dragged =
        Math.hypot(event.screenX - press.screenX, event.screenY - press.screenY) >= SLACK_PX;
      if (dragged) desktop?.startDrag();
    },
    onLostpointercapture() {
      if (dragged) desktop?.endDrag();
      press = undefined;
    },
    onClick(event) {
      // The click that ends a drag is marked, so that other listeners can ignore it too.
      if (dragged) event.preventDefault();
      else onClick();
      dragged = false;
    },
  };
}
