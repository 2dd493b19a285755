import type { DesktopBridge, Rect } from '@open-pets/protocol';
import { onMounted } from 'vue';

/** Some systems clip the drawing to the areas too, so each leaves room for a bubble's tail. */
const MARGIN = 8;

function areaOf(element: Element): Rect {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const x = Math.max(0, Math.floor(left) - MARGIN);
  const y = Math.max(0, Math.floor(top) - MARGIN);
  return {
    x,
    y,
    width: Math.min(innerWidth, Math.ceil(right) + MARGIN) - x,
    height: Math.min(innerHeight, Math.ceil(bottom) + MARGIN) - y,
  };
}

/** Keeps the shell told of where the `data-hit` elements are, with no polling. */
export function useHitAreas(desktop: DesktopBridge): void {
  const parts = (): Element[] => [...document.querySelectorAll('[data-hit]')];
  let reported: string | undefined;

  function report(): void {
    const areas = parts()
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
  });
}
