import { defineStore } from 'pinia';
import { computed } from 'vue';
import { useHost } from '../host/store.ts';

/**
 * Every row's label. The list is passed through one string, so that it stays the same object when
 * only a row's state changes, and the labels are not shortened all over again.
 */
export const useLabels = defineStore('labels', () => {
  const { view } = useHost();
  const lines = computed(() =>
    view.sessions
      .map(({ label }) => label)
      .sort()
      .join('\n'),
  );
  return { all: computed(() => lines.value.split('\n')) };
});

let ruler: CanvasRenderingContext2D | undefined;

/** In CSS pixels. */
export function textWidth(text: string, font: string): number {
  ruler ??= document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  ruler.font = font;
  return ruler.measureText(text).width;
}
