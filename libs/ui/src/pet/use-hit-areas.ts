import type { DesktopBridge, Rect } from '@open-pets/protocol';
import { onMounted } from 'vue';
import { FRAME_DRAWN } from '../sprite/draw.ts';
import { silhouetteOf } from './silhouette.ts';

/** Some systems clip the drawing to the areas too, so each leaves room for a bubble's tail. */
const MARGIN = 8;
/** On Linux, Electron draws a faint line along a window's edge, so no area reaches that. */
const EDGE = 1;
/** It also paints this much of the top in the theme's colour. The pet's page leaves that empty. */
export const TITLE_STRIP = 24;

function areaOf(element: Element): Rect {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const x = Math.max(EDGE, Math.floor(left) - MARGIN);
  const y = Math.max(TITLE_STRIP, Math.floor(top) - MARGIN);
  return {
    x,
    y,
    width: Math.min(innerWidth - EDGE, Math.ceil(right) + MARGIN) - x,
    height: Math.min(innerHeight - EDGE, Math.ceil(bottom) + MARGIN) - y,
  };
}

/** Keeps the shell told of where the `data-hit` elements are, with no polling. */
export function useHitAreas(desktop: DesktopBridge): void {
  // The shell asks for this where nothing can be transparent: the areas are then the exact pixels.
  const cutOut = new URLSearchParams(location.search).has('cut-out');
  const parts = (): Element[] => [...document.querySelectorAll('[data-hit]')];
  let reported: string | undefined;

  function report(): void {
    const areas = cutOut
      ? silhouetteOf(document.body)
      : parts()
          .map(areaOf)
          .filter(({ width, height }) => width > 0 && height > 0);
    if (JSON.stringify(areas) === reported) return;
    reported = JSON.stringify(areas);
    desktop.setHitAreas(areas);
  }

  const sizes = new ResizeObserver(report);
  function findParts(): void {
    sizes.disconnect();
    for (const part of [document.body, ...parts()]) sizes.observe(part);
    report();
  }

  onMounted(() => {
    new MutationObserver(findParts).observe(document.body, { childList: true, subtree: true });
    findParts();
    if (!cutOut) return;
    for (const change of [FRAME_DRAWN, 'scroll']) addEventListener(change, report, true);
  });
}
