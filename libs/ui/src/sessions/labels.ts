import { defineStore } from 'pinia';
import { computed } from 'vue';
import { useHost } from '../host/store.ts';

/** Every row's label. It changes only when a label does, so that a change of state cuts none anew. */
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
