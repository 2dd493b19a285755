<!-- One pet on a canvas. It draws from a timer, and only when the frame changes. -->
<script setup lang="ts">
import { ImageOff } from '@lucide/vue';
import { BUILT_IN_PET_ID } from '@open-pets/protocol';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useHost } from '../host/store.ts';
import { useSurface } from '../surface/surface.ts';
import { useTicker } from '../surface/use-ticker.ts';
import { type AnimationName, frameAt, stillFrame, withGaze } from './animations.ts';
import { boxAt } from './box.ts';
import { bypassPage, drawCell } from './draw.ts';
import { type Sheet, borrowSheet } from './sheets.ts';

const {
  petId,
  scale,
  animation = 'idle',
  cue = 0,
  gaze,
  still,
  standIn,
  onStage,
} = defineProps<{
  petId: string;
  scale: number;
  animation?: AnimationName;
  /** A change plays the animation from its start. */
  cue?: number | string;
  /** The way to look while at rest, for a sheet that can. */
  gaze?: number;
  still?: boolean;
  /** Draws the built-in pet when this one's sheet turns out to be unreadable. */
  standIn?: boolean;
  /** A pet on the stage moves all day, so its frames take the cheapest way to the display. */
  onStage?: boolean;
}>();

const host = useHost();
const { pixelRatio, reducedMotion } = useSurface();
const canvas = useTemplateRef('canvas');
const sheet = shallowRef<Sheet>();
const drawn = ref<AnimationName>();
const failedSheet = ref<string>();

const box = computed(() => boxAt(scale));
const pixels = computed(() => boxAt(scale * pixelRatio.value));
const ownSheet = computed(() => `${petId} ${host.petsById.get(petId)?.revision}`);
const unreadable = computed(() => failedSheet.value === ownSheet.value);

watch(
  [ownSheet, () => pixels.value.width, () => standIn && unreadable.value],
  async ([wanted, , useBuiltIn], _previous, onCleanup) => {
    const pet = host.petsById.get(useBuiltIn ? BUILT_IN_PET_ID : petId);
    if (!pet) return;
    const loan = borrowSheet(pet, pixels.value);
    let current = true;
    onCleanup(() => {
      current = false;
      sheet.value = undefined;
      loan.release();
    });
    const loaded = await loan.sheet.catch(() => undefined);
    if (!current) return;
    sheet.value = loaded;
    if (!loaded) failedSheet.value = wanted;
  },
  { immediate: true },
);

watch(canvas, (element) => onStage && element && bypassPage(element), { flush: 'sync' });

let startedAt = Date.now();
watch([() => animation, () => cue], () => (startedAt = Date.now()));

useTicker(
  () => [sheet.value, animation, cue, gaze, still, reducedMotion.value],
  () => {
    if (!canvas.value || !sheet.value) return undefined;
    const { layout } = sheet.value;
    const frame =
      still || reducedMotion.value
        ? stillFrame(animation, layout)
        : withGaze(frameAt(animation, layout, startedAt, Date.now()), layout, gaze);
    drawCell(canvas.value, sheet.value, frame.cell);
    drawn.value = frame.animation;
    return frame.until;
  },
);
</script>

<template>
  <span class="sprite" :style="{ width: `${box.width}px`, height: `${box.height}px` }">
    <ImageOff v-if="unreadable && !standIn" class="muted" :size="Math.min(28, box.width / 2)" />
    <canvas v-else ref="canvas" :data-animation="drawn" aria-hidden="true" />
  </span>
</template>

<style scoped>
.sprite {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  contain: strict;
}
canvas {
  width: 100%;
  height: 100%;
}
</style>
